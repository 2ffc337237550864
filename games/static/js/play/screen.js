// What every contest shows around the player's own board: its tools, its counts and its notices.

/** @import { StateFrame, WaysBack } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @typedef {{ cause: "late" | "elsewhere", count: number, dismissed?: boolean }} Loss */
/** @typedef {{ kind: "lost" | "circling", ways: WaysBack | null }} DeadEnd */
/** @typedef {{ undo?: boolean, restart?: boolean, stock?: boolean, stop?: boolean }} Tools */
/** @typedef {typeof NO_PLAY} OwnPlay The player's own play at one moment. */

import { gettext, ngettext, npgettext } from "../ui/i18n.js";

import { ifAny } from "../ui/screen.js";

const FEW_MOVES = 5;

export const NO_PLAY = {
  /** The server's last word. The fields below it also count the moves that are on their way. */
  state: /** @type {StateFrame | null} */ (null),
  home: 0,
  moves: 0,
  pending: 0,
  ended: false,
  canUndo: false,
  undosLeft: /** @type {number | null} */ (null),
  /** Of a sprint's allowance. */
  movesLeft: /** @type {number | null} */ (null),
  needsGoal: false,
  canFinish: false,
  canTurnStock: false,
  playingLine: false,
  celebrating: false,
  /** Whether the server has said that it cannot store moves. */
  unstored: false,
  loss: /** @type {Loss | null} */ (null),
  deadEnd: /** @type {DeadEnd | null} */ (null),
};

/**
 * The tools of a contest that offers them only while the player may move.
 * @type {(playing: boolean, terms: { undo: boolean, safe_undo: boolean }) => Tools}
 */
export const toolsUnder = (playing, { undo, safe_undo }) => ({
  undo: playing && undo,
  restart: playing && undo && !safe_undo,
  stock: playing,
  stop: playing,
});

/** @type {(play: OwnPlay, tools?: Tools) => Screen} */
export function playScreen(play, tools = {}) {
  const { undo = true, restart = true, stock = true, stop = !play.ended } = tools;
  const { pending, canUndo, canFinish, loss } = play;
  const waiting = ngettext("%(count)s move is waiting.", "%(count)s moves are waiting.", pending);
  const news = !loss?.dismissed && lossText(loss);
  return {
    ".game": { "data-on-the-clock": Boolean(play.state?.deadline) && !play.ended },
    home: play.home,
    undo: { shown: undo, enabled: canUndo },
    "undos-left": play.undosLeft === null ? "" : ` (${play.undosLeft})`,
    restart: { shown: restart && !canFinish, enabled: canUndo },
    "turn-stock": { shown: stock, enabled: play.canTurnStock },
    stop,
    finish: {
      shown: canFinish,
      say: canFinish && gettext("Every card can go home now. Press A to finish the game."),
    },
    "waiting-moves": pending ? waiting : "",
    unstored: play.unstored,
    loss: { ...ifAny(news), say: news },
    // The result covers that notice, so it repeats it.
    "late-moves": lateText(loss),
    ...deadEndNotice(play),
    ...allowanceParts(play),
    goal: play.needsGoal && Boolean(play.state),
  };
}

/** @type {(play: OwnPlay) => Screen} */
function allowanceParts({ movesLeft: left, ended, canUndo, deadEnd }) {
  if (left === null || ended)
    return { allowance: false, "none-left": false, "goal-allowance": false };
  const warning = ngettext(
    "%(count)s move onto a pile is left.",
    "%(count)s moves onto piles are left.",
    left,
  );
  const noneLeft = canUndo
    ? gettext("No moves onto piles are left. You can send cards home, use the stock, or undo.")
    : gettext("No moves onto piles are left. You can still send cards home and use the stock.");
  const isLow = left <= FEW_MOVES;
  return {
    allowance: { shown: true, "data-low": isLow, say: isLow && left > 0 && warning },
    "moves-left": left,
    "moves-left-label": npgettext("label under a number", "move left", "moves left", left),
    "none-left": { shown: !left && !deadEnd, text: noneLeft, say: !left && noneLeft },
    "goal-allowance": true,
  };
}

/** @param {Loss | null} loss */
export function lateText(loss) {
  if (loss?.cause !== "late") return "";
  return ngettext(
    "Your last move did not reach Harp before the game ended, so it does not count.",
    "Your last %(count)s moves did not reach Harp before the game ended, so they do not count.",
    loss.count,
  );
}

/** @param {Loss | null} loss */
function lossText(loss) {
  if (loss?.cause !== "elsewhere") return lateText(loss);
  return gettext(
    "This game has moved on in another tab or on another device. The board shows where it stands now.",
  );
}

/** @type {(play: OwnPlay) => Screen} */
function deadEndNotice({ deadEnd, canUndo, movesLeft }) {
  if (!deadEnd) return { "dead-end": false };
  const text =
    deadEnd.kind === "lost" || movesLeft === 0
      ? gettext("No moves are left.")
      : gettext("No useful move is left.");
  const choices = canUndo ? gettext("You can go back, or stop.") : gettext("You can stop.");
  return {
    "dead-end": { shown: true, say: `${text} ${choices}`, cue: deadEnd.kind },
    "dead-end-text": text,
    "[data-way=before_stock]": Boolean(deadEnd.ways?.before_stock),
    "[data-way=best]": Boolean(deadEnd.ways?.best),
  };
}
