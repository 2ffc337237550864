// What a practice page shows.

/** @import { Time } from "../net/clock.js" */
/** @import { Deal } from "../offline/kept-games.js" */
/** @import { PracticeLink } from "./link.js" */
/** @import { Result } from "../play/result.js" */
/** @import { OwnPlay } from "../play/screen.js" */
/** @import { Screen } from "../ui/screen.js" */

import { lengthOf, pathOf } from "../offline/kept-games.js";
import { movesLabel, scoreToShare, soloResult } from "../play/result.js";
import { playScreen } from "../play/screen.js";
import { elapsed } from "../play/status.js";
import { clockText, titleOf } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { ifAny, linkTo } from "../ui/screen.js";

/**
 * @typedef {object} Practice
 * @property {{ key: string, title: string }} rules
 * @property {Deal | null} deal
 * @property {Pick<PracticeLink, "id" | "play" | "isLocal" | "isUnsent" | "isKept" | "spent"> | null} link
 * @property {{ text: string, at: number, offer?: "line" | "rewind" | "playing" } | null} advice
 *   The solver's, and the count of moves at which it was given.
 * @property {string} trouble Why no play could be opened.
 * @property {boolean} restarting
 * @property {boolean} offersGuide
 */

/** @type {(practice: Practice, play: OwnPlay, time: Time) => Screen} */
export function practiceScreen(practice, play, { now }) {
  const { rules, deal, link } = practice;
  const { id, assisted = false, listed } = link?.play ?? {};
  const { state, moves, ended } = play;
  const running = state?.started_at && !ended ? now - Date.parse(state.started_at) : null;
  const [par_moves, isOnline] = [deal?.par_moves ?? null, !link?.isLocal];
  const canAsk = { enabled: !ended && isOnline };
  const grade = deal?.grade ? `&difficulty=${deal.grade}` : "";
  return {
    ...playScreen(play),
    ...adviceNotice(practice, play),
    ...offlineParts(practice, play),
    clock: { ...elapsed(running ?? state?.time_ms ?? 0), "data-optional": true },
    moves: par_moves === null ? moves : (link?.spent ?? "–"),
    "moves-label":
      par_moves === null
        ? movesLabel(moves)
        : // Translators: A label under the count of moves so far. Space is tight.
          gettext("par %(moves)s", { moves: par_moves }),
    assisted,
    trouble: ifAny(practice.trouble),
    "guide-offer": practice.offersGuide && moves === 0,
    restart: { shown: !play.canFinish, enabled: moves > 0 || ended },
    hint: canAsk,
    solve: canAsk,
    rewind: canAsk,
    "share-play": !ended && isOnline,
    "list-play": !ended && isOnline,
    "list-play-label": listed
      ? gettext("Take this game off the Watch page")
      : gettext("Show this game on the Watch page"),
    record: linkTo(isOnline && `/api/v1/plays/${id}/record`),
    "next-deal": {
      href: `/play/${rules.key}?length=${lengthOf(deal)}${grade}`,
      text: deal?.opening ? gettext("New sprint") : gettext("New deal"),
    },
    "play-on-stopped": state?.end_reason === "resigned" && moves > 0 && isOnline,
    "result-replay": linkTo(isOnline && moves > 0 && `/plays/${id}/replay`),
    "challenge-friend": linkTo(isOnline && `/lobby?friend&length=${lengthOf(deal)}#${rules.key}`),
  };
}

/** @type {(practice: Practice, play: OwnPlay) => Screen} */
function offlineParts({ link }, { ended }) {
  if (!link?.isLocal) return { "kept-here": false };
  const text = link.isKept
    ? gettext("You are offline. This game is kept on this device, and sent later.")
    : gettext("You are offline, and this browser cannot keep the game. Leave the page open.");
  return {
    connection: { text: pgettext("connection", "Offline"), "data-state": "offline", say: text },
    "kept-here": ifAny(!ended && text),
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
export function practiceResult({ rules, deal, link, restarting }, { state }) {
  if (!state?.ended || restarting || !deal || !link) return null;
  const { play, isLocal, isUnsent } = link;
  const stored = isLocal || !state.seq ? undefined : play?.id;
  const helped = play?.assisted ? gettext("With the solver’s help") : "";
  const result = {
    ...soloResult(state),
    id: link.id,
    play: stored,
    reason: isUnsent ? gettext("It will be in Your games once you are online.") : helped,
    share: {
      text: scoreToShare(titleOf(rules.title, lengthOf(deal)), state.best),
      path: stored ? `/plays/${stored}/challenge` : pathOf({ game: rules.key, deal }),
    },
  };
  const { par_moves, par_ms } = deal;
  if (par_moves === null || par_ms === null || state.status !== "won") return result;
  const [time, par] = [clockText(state.best.time_ms), clockText(par_ms)];
  return {
    ...result,
    figures: [
      [time, gettext("time, par %(time)s", { time: par })],
      [link?.spent ?? "–", gettext("moves onto piles, par %(moves)s", { moves: par_moves })],
    ],
    notes: [],
  };
}
