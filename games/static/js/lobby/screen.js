// What the lobby shows: its lists, and the dialog that finds an opponent.

/** @import { Frame, Ladder, Lobby, OpenRace } from "../net/types.js" */
/** @import { Length } from "../ui/category.js" */
/** @import { Screen } from "../ui/screen.js" */

import { termsText } from "../race/terms-text.js";
import { ratingValue, titleOf } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { BOT_NAMES, labelled, nameTag } from "../ui/names.js";
import { el, ifAny, linkTo } from "../ui/screen.js";

/** @typedef {{ game: string, length: Length }} Category */
/** @typedef {Category & { value: number, provisional: boolean }} Rating */

/** @type {(chosen: Category, titles: Record<string, string>, ratings: Rating[]) => Screen} */
export function choiceScreen({ game, length }, titles, ratings) {
  const own = ratings.find((one) => one.game === game && one.length === length);
  const text = own && gettext("Your rating is %(rating)s", { rating: ratingValue(own) });
  return { category: titleOf(titles[game], length), "own-rating": ifAny(text && `${text} ·`) };
}

/** Whoever waits in any queue is listed, as a small crowd must find each other. @type {(lobby: Lobby, titles: Record<string, string>) => Screen} */
export function lobbyScreen({ playing, queued, queued_for_sprints, races }, titles) {
  const queues = Object.entries(titles).flatMap(([game, title]) => [
    queued_for_sprints[game] ? queueRow({ game, length: "sprint" }, title) : [],
    queued[game] ? queueRow({ game, length: "full" }, title) : [],
  ]);
  const rows = [...queues.flat(), ...races.map((race) => row(race, titles[race.game]))];
  return {
    playing: ngettext(
      "%(count)s person is playing now",
      "%(count)s people are playing now",
      playing,
    ),
    waiting: rows.length > 0,
    "open-races": rows,
  };
}

/** @type {(category: Category, title: string) => import("../ui/screen.js").Tree} */
function queueRow({ game, length }, title) {
  const about = el("p", { class: "soft small" }, gettext("Someone is looking for an opponent"));
  const choice = { "data-action": "queue", "data-game": game, "data-length": length };
  const words = el("div", {}, el("b", {}, titleOf(title, length)), about);
  const join = el("button", { class: "button", ...choice }, gettext("Join"));
  return el("li", { "data-key": game + length }, words, join);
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
 * @property {"bots" | "looking" | "reconnecting" | "starting"} stage With "bots" the player asked
 *   for no queue, and with "starting" they have left it for a race.
 * @property {{ ghost: string | null } | null} offer The server's, once nobody has come for a while.
 * @property {string | null} waitsFor The path of the player's running game, which holds up a match.
 * @property {string} refusal Why they could not play a run, and so wait for someone to come.
 * @property {Ladder | null} ladder
 */

/** @type {Search} */
export const NO_SEARCH = {
  game: "",
  length: "sprint",
  stage: "bots",
  offer: null,
  waitsFor: null,
  refusal: "",
  ladder: null,
};

/** @type {(search: Search, frame: Frame) => Search} */
export function searchAfter(search, frame) {
  if (frame.type === "matched") return { ...search, stage: "starting", waitsFor: null };
  if (frame.type === "queued") return { ...search, waitsFor: frame.waits_for };
  return frame.type === "offer" ? { ...search, offer: frame } : search;
}

/** Whether it is time to race someone who is not here. @param {Search} search */
export const wantsARun = ({ stage, offer, waitsFor, refusal }) =>
  stage === "looking" && Boolean(offer) && !waitsFor && !refusal;

/** @type {(search: Search, title: string) => Screen} */
export function searchScreen({ length, stage, offer, waitsFor, refusal, ladder }, title) {
  const statuses = {
    bots: "",
    looking: gettext("Looking for an opponent…"),
    reconnecting: gettext("Reconnecting…"),
    starting: gettext("Dealing…"),
  };
  const wait = waitsFor && gettext("You will be paired once your running game has ended.");
  return {
    "opponent-title": titleOf(title, length),
    searching: ifAny(statuses[stage]),
    "waits-for": { ...linkTo(waitsFor), text: wait || "", say: wait || "" },
    "bot-offer": { shown: stage === "bots" || Boolean(refusal), say: refusal },
    "bot-offer-title": refusal
      ? [refusal, gettext("Keep waiting, or race a bot now.")].join(" ")
      : gettext("Beat this bot, and a better one is next. None sees a hidden card."),
    "race-ghost": Boolean(offer?.ghost),
    ...(ladder && ladderMarks(ladder)),
  };
}

/** @type {(ladder: Ladder) => Screen} */
function ladderMarks({ rungs, beaten, next }) {
  const strength = next ?? rungs[rungs.length - 1];
  const text = gettext("Start: %(name)s", { name: BOT_NAMES[strength] });
  const notes = rungs.map((rung) => [
    `rung-note-${rung}`,
    beaten.includes(rung) ? pgettext("a bot was", "Beaten") : "",
  ]);
  return {
    "suggested-bot": { shown: true, text, "data-strength": strength },
    ...Object.fromEntries(notes),
  };
}
