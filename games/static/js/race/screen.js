// What a race's page shows, from its waiting room to its rematch.

/** @import { Time } from "../net/clock.js" */
/** @import { Race } from "../net/types.js" */
/** @import { OwnPlay } from "../play/screen.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */
/** @import { Courses } from "./own-turn.js" */

import { timeLeft } from "../net/clock.js";
import { playScreen, toolsUnder } from "../play/screen.js";
import { remaining } from "../play/status.js";
import { commaList, versus } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { ifAny } from "../ui/screen.js";
import { asLived } from "./own-turn.js";
import { phrases } from "./phrases.js";
import { racerCounts } from "./racer-counts.js";
import { offerOf, rematchOffer } from "./rematch-offer.js";
import { resultActions } from "./result.js";
import { ratingText, standingText } from "./result-text.js";
import { paceText, strangerText, turnRoom } from "./turn-room.js";
import { waitingNotices } from "./waiting-notices.js";
import { waitingRoom } from "./waiting-room.js";

/**
 * @typedef {object} RaceVisit
 * @property {RaceModel} model
 * @property {Race | null} rematch
 * @property {string | null} nextBot The rung of the ladder that is offered after a win.
 * @property {boolean} wantsToWatch Whether a racer has asked for every board.
 * @property {Courses} courses In a race at any time, those of the racers who played before.
 * @property {boolean} offersPush Whether this browser could get alerts, and does not yet.
 * @property {boolean} muted Whether the set phrases are switched off.
 */

/** @param {RaceVisit} visit */
export const isWatching = ({ model: { race, mine }, wantsToWatch }) =>
  wantsToWatch || !mine || (race.state === "finished" && !mine.starts_at);

/** @type {(visit: RaceVisit, play: OwnPlay, time: Time) => Screen} */
export function raceScreen(visit, play, time) {
  const model = asLived(visit.model, visit.courses, time.now);
  const { race, mine } = model;
  const isTogether = race.start === "together";
  const [running, finished] = [race.state === "running", race.state === "finished"];
  const [begun, watching] = [running || finished, isWatching(visit)];
  const playing = running && Boolean(mine) && !mine?.end_reason;
  const isDone = running && Boolean(mine) && !playing && isTogether;
  const canSkip = isDone && model.onlyBotsAreLeft && !race.bots_hurry;
  // What stopping would mean depends on the rivals' final scores, and not on their pace.
  const isSure = visit.model.isUnopposed && visit.model.leader === visit.model.mine;
  const isCelebrating = play.celebrating && race.state === "waiting";
  return {
    ...playScreen(play, toolsUnder(playing, race)),
    "race-kind": kindText(race),
    clock: remaining(clockOf(race, time), running),
    ...(isTogether ? waitingRoom(model) : turnRoom(model, visit.offersPush)),
    ...(isCelebrating && { "waiting-room": false }),
    ...countdown(model, time.now),
    ...phrases(model, visit.muted),
    racers: { shown: begun && !watching, children: begun ? racerCounts(model, time.now) : [] },
    board: (begun && !watching) || isCelebrating,
    "board-grid": begun && watching,
    watch: (finished || isDone) && !watching,
    "open-result": finished,
    done: isDone && !watching,
    "done-text": canSkip
      ? gettext("Your score stands. Only bots are still racing.")
      : gettext("Your score stands. The race is not over yet."),
    skip: canSkip,
    "dead-end-standing": playing ? standingText(visit.model) : "",
    unopposed: playing && isSure,
    pace: ifAny(playing && paceText(visit.model)),
    ...waitingNotices(model, time.now),
    ...(finished && {
      ...resultActions(model, visit.nextBot, Boolean(offerOf(model, visit.rematch).canDecline)),
      ...rematchOffer(model, visit.rematch),
    }),
  };
}

/** @param {Race} race */
function kindText({ round, length, rated, start }) {
  if (round > 1) return gettext("Race %(number)s of the series", { number: round });
  if (start === "any_time") return rated ? gettext("Rated, at any time") : gettext("At any time");
  if (length === "sprint") return rated ? gettext("Rated sprint") : gettext("Sprint");
  return rated ? gettext("Rated race") : pgettext("noun", "Race");
}

/** The time that the clock shows. @type {(race: Race, time: Time) => number} */
export function clockOf({ state, time_limit, ends_at, finished_at }, time) {
  if (ends_at && finished_at) return Date.parse(ends_at) - Date.parse(finished_at);
  const left = state === "running" && ends_at ? timeLeft(ends_at, time) : Infinity;
  return Math.min(time_limit * 1000, left);
}

/** @type {(model: RaceModel, now: number) => Screen} */
function countdown(model, now) {
  const { id, state, starts_at, matched, racers, start } = model.race;
  if (state !== "countdown" || !starts_at) return { countdown: false };
  const first = matched && start === "together" ? 6 : 3;
  const number = Math.min(first, Math.max(1, Math.ceil((Date.parse(starts_at) - now) / 1000)));
  // Translators: The first number of a spoken countdown.
  const say = gettext("The race starts in %(number)s", { number });
  const lineUp = racers.map((racer) => {
    const [name, rating] = [labelled(racer.player), ratingText(racer)];
    return rating ? gettext("%(name)s (rated %(rating)s)", { name, rating }) : name;
  });
  const text = String(number);
  return {
    countdown: { shown: true, say, cue: id },
    "countdown-number": { text, cue: text, say: number < first && text, sound: "tick" },
    "not-here": ifAny(matched && start === "any_time" && strangerText(model)),
    "line-up": lineUp.length === 2 ? versus(lineUp) : commaList(lineUp),
  };
}
