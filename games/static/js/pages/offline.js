import { lengthOf, pathOf, unsentGames } from "../offline/kept-games.js";
import { pageData } from "../ui/dom.js";
import { titleOf } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { el, paint } from "../ui/screen.js";

const LOOK_EVERY_MS = 3000;

/** @type {{ titles: Record<string, string> }} */
const { titles } = pageData();

const rows = unsentGames().map((game) => {
  const title = titleOf(titles[game.game], lengthOf(game.deal));
  const link = { class: "button", href: `${pathOf(game)}?play=${game.id}` };
  const label = game.end ? gettext("Result") : gettext("Resume");
  return el("li", {}, el("b", {}, title), el("a", link, label));
});
paint({ unsent: rows.length > 0, "unsent-games": rows });

// This page stands in for the one that was asked for, which comes back with the network.
setInterval(async () => {
  const signal = AbortSignal.timeout(LOOK_EVERY_MS);
  const answer = await fetch("/healthz", { signal, cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}, LOOK_EVERY_MS);
