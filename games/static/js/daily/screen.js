// What the page of an attempt at the daily shows.

/** @import { Time } from "../net/clock.js" */
/** @import { Daily, Player } from "../net/types.js" */
/** @import { Result } from "../play/result.js" */
/** @import { OwnPlay } from "../play/screen.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @typedef {{ me: Player | null, voided: boolean, daily: Daily | null }} Attempt */

import { timeLeft } from "../net/clock.js";
import { soloResult } from "../play/result.js";
import { playScreen } from "../play/screen.js";
import { elapsed, remaining } from "../play/status.js";
import { ordinal, repeatText } from "../ui/format.js";
import { ngettext } from "../ui/i18n.js";

/** A player who hides the clock still sees the end of their hour coming. */
const ALWAYS_SHOWN_MS = 5 * 60_000;

/** @type {(play: OwnPlay, time: Time) => Screen} */
export function dailyScreen(play, time) {
  const { state, home } = play;
  const left = state?.deadline && !state.ended ? timeLeft(state.deadline, time) : null;
  return {
    ...playScreen(play),
    best: Math.max(home, state?.best.home ?? 0),
    clock: {
      ...(left === null ? elapsed(state?.best.time_ms ?? 0) : remaining(left, true)),
      "data-optional": left === null || left > ALWAYS_SHOWN_MS,
    },
  };
}

/** @type {(attempt: Attempt, play: OwnPlay) => Result | null} */
export const dailyResult = (attempt, { state }) =>
  state?.ended
    ? {
        ...soloResult(state, attempt.voided),
        share: attempt.daily?.own_text ? { text: attempt.daily.own_text } : undefined,
        placing: [placeText(attempt), ...(attempt.daily?.own_repeats ? [repeatText()] : [])],
      }
    : null;

/** @param {Attempt} attempt */
function placeText({ me, daily }) {
  if (!daily?.own) return "";
  const values = { place: ordinal(daily.own.place) };
  if (me?.guest || me?.bot)
    return ngettext(
      "You would be %(place)s of %(count)s.",
      "You would be %(place)s of %(count)s.",
      daily.total + 1,
      values,
    );
  // Translators: "place" is an ordinal such as 3rd, and "count" is the number of players.
  return ngettext(
    "You are %(place)s of %(count)s.",
    "You are %(place)s of %(count)s.",
    daily.total,
    values,
  );
}
