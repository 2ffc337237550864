// What a practice page shows.

/** @import { Time } from "../net/clock.js" */
/** @import { Play } from "../net/types.js" */
/** @import { Result } from "../play/result.js" */
/** @import { OwnPlay } from "../play/screen.js" */
/** @import { Screen } from "../ui/screen.js" */

import { movesLabel, soloResult } from "../play/result.js";
import { playScreen } from "../play/screen.js";
import { elapsed } from "../play/status.js";
import { clockText } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { ifAny } from "../ui/screen.js";

/**
 * @typedef {object} Practice
 * @property {Pick<Play, "id" | "assisted" | "listed" | "par_moves" | "par_ms">} about
 * @property {{ text: string, at: number, offer?: "line" | "rewind" | "playing" } | null} advice
 *   The solver's, and the count of moves at which it was given.
 * @property {string} trouble Why no play could be opened.
 * @property {boolean} restarting
 * @property {boolean} offersGuide
 */

/** @type {(practice: Practice, play: OwnPlay, time: Time) => Screen} */
export function practiceScreen(practice, play, { now }) {
  const { id, assisted, listed, par_moves } = practice.about;
  const { state, moves, ended } = play;
  const running = state?.started_at && !ended ? now - Date.parse(state.started_at) : null;
  return {
    ...playScreen(play),
    ...adviceNotice(practice, play),
    clock: elapsed(running ?? state?.time_ms ?? 0),
    moves: par_moves === null ? moves : (play.spent ?? "–"),
    "moves-label":
      par_moves === null
        ? movesLabel(moves)
        : // Translators: A label under the count of moves so far. Space is tight.
          gettext("par %(moves)s", { moves: par_moves }),
    assisted,
    trouble: ifAny(practice.trouble),
    "guide-offer": practice.offersGuide && moves === 0,
    restart: { enabled: moves > 0 || ended },
    hint: { enabled: !ended },
    solve: { enabled: !ended },
    rewind: { enabled: !ended },
    "share-play": !ended,
    "list-play": !ended,
    "list-play-label": listed
      ? gettext("Take this game off the Watch page")
      : gettext("Show this game on the Watch page"),
    record: { href: `/api/v1/plays/${id}/record` },
    afterwards: moves > 0,
    "play-on-stopped": state?.end_reason === "resigned" && moves > 0,
    "result-replay": { href: `/plays/${id}/replay` },
  };
}

/** Advice goes with the position or the line that it is about. @type {(practice: Practice, play: OwnPlay) => Screen} */
function adviceNotice({ advice }, { moves, ended, playingLine }) {
  const holds = advice?.offer === "playing" ? playingLine : advice?.at === moves;
  if (!advice || !holds || ended) return { advice: false };
  return {
    advice: true,
    "advice-text": advice.text,
    "[data-advice=line]": advice.offer === "line",
    "[data-advice=rewind]": advice.offer === "rewind",
    "[data-advice=playing]": advice.offer === "playing",
  };
}

/** @type {(practice: Practice, play: OwnPlay) => Result | null} */
export function practiceResult({ about, restarting }, { state, spent }) {
  if (!state?.ended || restarting) return null;
  const result = {
    ...soloResult(state),
    reason: about.assisted ? gettext("With the solver’s help") : "",
  };
  const { par_moves, par_ms } = about;
  if (par_moves === null || par_ms === null || state.status !== "won") return result;
  const [time, par] = [clockText(state.best.time_ms), clockText(par_ms)];
  return {
    ...result,
    figures: [
      [time, gettext("time, par %(time)s", { time: par })],
      [spent ?? "–", gettext("moves onto piles, par %(moves)s", { moves: par_moves })],
    ],
    notes: [],
  };
}
