/** @import { LobbyFrame, OpenRace } from "../net/types.js" */

import { OpponentFinder } from "../lobby/opponent.js";
import { LiveSocket } from "../net/socket.js";
import { wireNewRace } from "../race/new-race.js";
import { onAction } from "../ui/actions.js";
import { find, findAll, make, pageData, replaceKeepingFocus, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { nameTag, shownName } from "../ui/names.js";

const { titles } = pageData();
const finder = new OpponentFinder(titles);

/** @param {LobbyFrame} lobby */
function draw({ playing, queued, races }) {
  setText(
    find("#playing"),
    ngettext("%(count)s person is playing now", "%(count)s people are playing now", playing),
  );
  for (const panel of findAll("section[data-game]")) {
    const waiting = queued[panel.dataset.game ?? ""];
    // Translators: People in the queue for a quick match.
    const text = waiting && ngettext("%(count)s waiting", "%(count)s waiting", waiting);
    setText(find("[data-queued]", HTMLElement, panel), text ? ` · ${text}` : "");
  }
  replaceKeepingFocus(find("#open-races"), races.map(row));
  find("#no-races").hidden = races.length > 0;
}

/** @param {OpenRace} race */
function row({ id, game, host, taken, seats, time_limit, undo, boards, seed_chosen }) {
  const terms = [
    titles[game],
    ngettext("%(taken)s of %(count)s seat", "%(taken)s of %(count)s seats", seats, { taken }),
    clockText(time_limit * 1000),
    !undo && gettext("no undo"),
    // Translators: Spectators see a card only once every racer has turned it up.
    boards === "veiled" && gettext("veiled"),
    seed_chosen && gettext("seed chosen by the host"),
  ];
  const label = gettext("Join %(name)s", { name: shownName(host) });
  const link = { class: "button", href: `/races/${id}`, "aria-label": label };
  const about = make("p", { class: "soft small" }, terms.filter(Boolean).join(" · "));
  const who = make("b", {}, nameTag(host));
  return make("li", {}, make("div", {}, who, about), make("a", link, gettext("Join")));
}

wireNewRace();
onAction("queue", ({ dataset }) => finder.queue(dataset.game ?? ""));
onAction("choose-bot", ({ dataset }) => finder.chooseBot(dataset.game ?? ""));
new LiveSocket("/lobby", {
  onFrame: (frame) => frame.type === "lobby" && draw(frame),
  onConnection: (live) => live || setText(find("#playing"), gettext("Reconnecting…")),
});

// A link to `/lobby#GAME` joins that game's queue, once.
const wanted = findAll("[data-action=queue]").find(
  ({ dataset }) => `#${dataset.game}` === location.hash.replace(/[^a-z]+$/, ""),
);
if (wanted) {
  history.replaceState(null, "", location.pathname);
  wanted.click();
}
