// What the lobby shows: its lists, and the dialog that finds an opponent.

/** @import { Ladder, Lobby, OpenRace } from "../net/types.js" */
/** @import { Length } from "../ui/length.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { QueueEvent } from "./queues.js" */

import { termsText } from "../race/terms-text.js";
import { titleOf } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { el, linkTo } from "../ui/screen.js";

/** @type {(lobby: Lobby, titles: Record<string, string>) => Screen} */
export function lobbyScreen({ playing, queued, queued_for_sprints, races }, titles) {
  const counts = Object.keys(titles).flatMap((game) => [
    [`queued-${game}-full`, waitingText(queued[game])],
    [`queued-${game}-sprint`, waitingText(queued_for_sprints[game])],
  ]);
  return {
    ...Object.fromEntries(counts),
    playing: ngettext(
      "%(count)s person is playing now",
      "%(count)s people are playing now",
      playing,
    ),
    "open-races": races.map((race) => row(race, titles[race.game])),
    "no-races": races.length === 0,
  };
}

function waitingText(count = 0) {
  // Translators: People in the queue for a quick match.
  const text = ngettext("%(count)s waiting", "%(count)s waiting", count);
  return count ? ` · ${text}` : "";
}

/**
 * @param {OpenRace} race
 * @param {string} title
 */
function row(race, title) {
  const { id, host, taken, seats } = race;
  const terms = [
    termsText(race, title),
    ngettext("%(taken)s of %(count)s seat", "%(taken)s of %(count)s seats", seats, { taken }),
  ];
  const label = gettext("Join %(name)s", { name: labelled(host) });
  const link = { class: "button", href: `/races/${id}`, "aria-label": label };
  const about = el("p", { class: "soft small" }, terms.join(" · "));
  const who = el("b", {}, nameTag(host));
  return el("li", { "data-key": id }, el("div", {}, who, about), el("a", link, gettext("Join")));
}

/**
 * @typedef {object} Search
 * @property {string} game
 * @property {Length} length
 * @property {"bots" | "looking" | "reconnecting" | "matched" | "starting"} stage With "bots" the
 *   player asked for no queue, and with "starting" they have left the queues to race a bot.
 * @property {{ ghost: string | null } | null} offer The server's, once nobody has come for a while.
 * @property {string | null} waitsFor The path of the player's running game, which holds up a match.
 * @property {Ladder | null} ladder
 */

/** @type {(search: Search, event: QueueEvent, isFirstQueue: boolean) => Search} */
export function searchAfter(search, event, isFirstQueue) {
  if (event.type === "connected" && search.stage === "reconnecting")
    return { ...search, stage: "looking" };
  if (event.type === "disconnected") return { ...search, stage: "reconnecting" };
  if (event.type === "matched") return { ...search, stage: "matched", waitsFor: null };
  if (event.type === "queued") return { ...search, waitsFor: event.waits_for };
  return event.type === "offer" && isFirstQueue ? { ...search, offer: event } : search;
}

/** @type {(search: Search, title: string, difficulty: string) => Screen} */
export function searchScreen({ game, length, stage, offer, waitsFor, ladder }, title, difficulty) {
  /** @type {Record<string, string | undefined>} */
  const statuses = {
    looking: gettext("Looking for an opponent…"),
    reconnecting: gettext("Reconnecting…"),
    // Translators: An opponent has been found.
    matched: gettext("Found one!"),
  };
  const isQueued = stage in statuses;
  const wait =
    isQueued && waitsFor && gettext("You will be paired once your running game has ended.");
  const query = length === "sprint" ? "length=sprint" : `difficulty=${difficulty}`;
  return {
    "opponent-title": titleOf(title, length),
    searching: { shown: isQueued, text: statuses[stage] ?? "" },
    "waits-for": { ...linkTo(wait && waitsFor), text: wait || "", say: wait || "" },
    "while-waiting": isQueued,
    "practise-meanwhile": linkTo(`/play/${game}?${query}`),
    "bot-offer": {
      shown: stage === "bots" || Boolean(offer),
      say: Boolean(offer) && gettext("Nobody yet. You can keep waiting, or race a bot."),
    },
    "bot-offer-title": offer
      ? gettext("Nobody yet. Keep waiting, or race now against:")
      : gettext("Climb the ladder, from the slowest bot to the best. None sees a hidden card."),
    "race-ghost": Boolean(offer?.ghost),
    ...(ladder && ladderMarks(ladder)),
  };
}

/** @type {(ladder: Ladder) => Screen} */
function ladderMarks({ rungs, beaten, next }) {
  const marks = rungs.flatMap((rung) => {
    const past = beaten.includes(rung) ? pgettext("a bot was", "Beaten") : "";
    return [
      [`rung-${rung}`, { class: rung === next ? "button primary" : "button" }],
      [`rung-note-${rung}`, rung === next ? pgettext("a bot", "Try next") : past],
    ];
  });
  return Object.fromEntries(marks);
}
