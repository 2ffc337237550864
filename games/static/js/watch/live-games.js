// What the Watch page shows around its featured game.

/** @import { LiveGame } from "../net/types.js" */
/** @import { Screen, Tree } from "../ui/screen.js" */

import { titleOf, versus, watchingText } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { el, linkTo } from "../ui/screen.js";

/** @param {LiveGame} game */
const lineUp = ({ boards }) => versus(boards.map(({ player }) => labelled(player)));

/**
 * @param {LiveGame[]} live
 * @param {LiveGame | undefined} featured
 * @param {Record<string, { title: string }>} games
 * @returns {Screen}
 */
export function watchScreen(live, featured, games) {
  const text = featured ? `${lineUp(featured)} · ${games[featured.game].title}` : "";
  const say = text && gettext("Now showing %(game)s", { game: text });
  return {
    "featured-link": { ...linkTo(featured?.path), text, say, cue: featured?.id },
    "nothing-live": !featured,
    "live-title": live.length > 0,
    "live-games": live.map((game) => row(game, games[game.game].title, game.id === featured?.id)),
  };
}

/** @type {(game: LiveGame, title: string, isFeatured: boolean) => Tree} */
function row(game, title, isFeatured) {
  const { id, path, rated, watching, boards } = game;
  const scores = boards.map(({ home }) => home).join("–");
  const facts = [
    titleOf(title, game.length),
    rated
      ? pgettext("kind of game", "rated")
      : boards.length === 1 && pgettext("kind of game", "practice"),
    // Translators: Each player's cards on the foundations, as in "12–9 home".
    gettext("%(scores)s home", { scores }),
    watching && watchingText(watching),
  ];
  const about = el("p", { class: "soft small" }, facts.filter(Boolean).join(" · "));
  const label = gettext("Watch %(players)s", { players: lineUp(game) });
  const link = { class: "button", href: path, "aria-label": label };
  return el(
    "li",
    { "data-key": id, "aria-current": isFeatured && "true" },
    el("div", {}, el("b", {}, lineUp(game)), about),
    el("a", link, pgettext("button", "Watch")),
  );
}
