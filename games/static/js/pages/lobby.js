/** @import { LobbyFrame, OpenRace } from "../net/types.js" */

import { OpponentFinder } from "../lobby/opponent.js";
import { LiveSocket } from "../net/socket.js";
import { wireNewRace } from "../race/new-race.js";
import { termsText } from "../race/terms-text.js";
import { onAction } from "../ui/actions.js";
import { find, findAll, make, pageData, replaceKeepingFocus, setText } from "../ui/dom.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { chosenLength } from "../ui/length.js";
import { nameTag, shownName } from "../ui/names.js";
import { choose } from "../ui/settings.js";

const { titles } = pageData();
const finder = new OpponentFinder(titles);

/** @param {LobbyFrame} lobby */
function draw({ playing, queued, queued_for_sprints, races }) {
  setText(
    find("#playing"),
    ngettext("%(count)s person is playing now", "%(count)s people are playing now", playing),
  );
  for (const line of findAll("[data-queued]")) {
    const isSprint = line.closest("[data-for-length=sprint]");
    const waiting = (isSprint ? queued_for_sprints : queued)[line.dataset.queued ?? ""];
    // Translators: People in the queue for a quick match.
    const text = waiting && ngettext("%(count)s waiting", "%(count)s waiting", waiting);
    setText(line, text ? ` · ${text}` : "");
  }
  replaceKeepingFocus(find("#open-races"), races.map(row));
  find("#no-races").hidden = races.length > 0;
}

/** @param {OpenRace} race */
function row(race) {
  const { id, host, taken, seats } = race;
  const terms = [
    termsText(race, titles[race.game]),
    ngettext("%(taken)s of %(count)s seat", "%(taken)s of %(count)s seats", seats, { taken }),
  ];
  const label = gettext("Join %(name)s", { name: shownName(host) });
  const link = { class: "button", href: `/races/${id}`, "aria-label": label };
  const about = make("p", { class: "soft small" }, terms.join(" · "));
  const who = make("b", {}, nameTag(host));
  return make("li", {}, make("div", {}, who, about), make("a", link, gettext("Join")));
}

wireNewRace();
onAction("queue", ({ dataset }) => finder.queue(dataset.game ?? "", chosenLength()));
onAction("choose-bot", ({ dataset }) => finder.chooseBot(dataset.game ?? "", chosenLength()));
new LiveSocket("/lobby", {
  onFrame: (frame) => frame.type === "lobby" && draw(frame),
  onConnection: (live) => live || setText(find("#playing"), gettext("Reconnecting…")),
});

// A link to `/lobby#GAME` joins that game's queue, once. It may name a `?length=`, and with `?bot`
// it offers the bots instead.
const asked = new URLSearchParams(location.search);
const wanted = findAll(`[data-action=${asked.has("bot") ? "choose-bot" : "queue"}]`).find(
  ({ dataset }) => `#${dataset.game}` === location.hash.replace(/[^a-z]+$/, ""),
);
if (asked.has("length")) choose("length", asked.get("length") === "full" ? "full" : "sprint");
if (wanted) {
  history.replaceState(null, "", location.pathname);
  wanted.click();
}
