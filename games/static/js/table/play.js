/** One play, kept in step with the server's frames. It draws nothing. */

/** @import { ErrorFrame, StateFrame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */

import { cardsHome, isWon } from "../rules/view.js";
import { Outbox } from "./outbox.js";
import { PredictedState } from "./predicted-state.js";
import { loadHistory, saveHistory, saveUnsent } from "./saved-history.js";

/**
 * @typedef {object} PlayOptions
 * @property {Rules} rules
 * @property {string} playId
 * @property {boolean} undo Whether undo is allowed.
 * @property {boolean} [safeUndo] Whether it stops at a move that revealed cards.
 * @property {(seq: number, move: string) => void} send
 * @property {import("./predicted-state.js").Reveal} [reveal]
 */

/** Fires `loss` when it drops moves that the player made, with their `cause` and `count`. */
export class Play extends EventTarget {
  #options;
  /** @type {PredictedState | null} */
  #predicted = null;
  #status = "playing";
  #ended = false;
  #outbox;

  /** @param {PlayOptions} options */
  constructor(options) {
    super();
    this.#options = options;
    this.#outbox = new Outbox(options.send, () => this.#predicted?.pending ?? []);
  }

  /** The server's view with the pending moves played on it. Null until the first state. */
  get view() {
    return this.#predicted?.view ?? null;
  }

  get seq() {
    return this.#predicted?.seq ?? 0;
  }

  get pending() {
    return this.#predicted?.pending.length ?? 0;
  }

  get moves() {
    return this.seq + this.pending;
  }

  get home() {
    return this.view ? cardsHome(this.view) : 0;
  }

  get canUndo() {
    return this.#options.undo && Boolean(this.open?.depth);
  }

  /** Under safe undo, how many moves can still be taken back. Otherwise null. */
  get undosLeft() {
    return this.#options.undo && this.#options.safeUndo ? (this.open?.depth ?? 0) : null;
  }

  /** Of a sprint's allowance, or null if there is none. */
  get movesLeft() {
    return this.#predicted?.movesLeft ?? null;
  }

  get status() {
    return this.#status;
  }

  get ended() {
    return this.#ended;
  }

  /**
   * The predicted state, or null if the play cannot take moves.
   * @protected
   */
  get open() {
    return this.#predicted && !this.#ended && !isWon(this.#predicted.view) ? this.#predicted : null;
  }

  /**
   * Keeps the new moves in the browser, which outlives the tab, and then sends them.
   * @protected
   */
  flush() {
    if (this.#predicted?.pending.length) saveUnsent(this.#options.playId, this.#predicted.snapshot);
    this.#outbox.flush();
  }

  destroy() {
    this.saveHistory();
    this.#outbox.stop();
  }

  resend() {
    this.#outbox.resend();
  }

  /**
   * @protected
   * @param {StateFrame} frame
   * @returns {boolean} Whether it holds only this tab's moves.
   */
  takeState({ seq, view, undoable, status, ended, moves_left }) {
    if (seq < this.seq) return true;
    const { rules, playId, undo, safeUndo, reveal } = this.#options;
    // Where undo is off, the count of undoable moves says nothing about the moves made.
    const state = {
      seq,
      view,
      undoable: undo ? undoable : undefined,
      left: moves_left ?? undefined,
    };
    this.#predicted ??= new PredictedState(rules, state, loadHistory(playId), safeUndo, reveal);
    const waiting = this.pending;
    const ours = this.#predicted.confirm(state);
    if (waiting && !ours) this.#reportLoss("elsewhere", waiting);
    this.#status = status;
    this.#ended ||= ended;
    if (this.#ended) {
      this.#reportLoss("late", this.pending);
      this.#predicted.rollBack(0);
    }
    if (waiting && !this.pending) saveUnsent(playId, this.#predicted.snapshot);
    return ours;
  }

  /**
   * @protected
   * @param {ErrorFrame} frame
   * @returns {boolean} Whether moves were rolled back.
   */
  takeError({ code, seq }) {
    if (!this.#predicted?.pending.length) return false;
    const oldest = this.seq + 1;
    const refused = code === "not_running" ? oldest : (seq ?? 0);
    const isPending = refused >= oldest && refused <= this.moves;
    // A later move is out of sequence when one before it was lost or held back on the way.
    const skippedAhead = code === "out_of_sequence" && isPending && refused > oldest;
    if (code === "rate_limited" || skippedAhead) {
      this.#outbox.resendLater();
      return false;
    }
    if (code === "not_running") this.#reportLoss("late", this.pending);
    if (isPending) this.#predicted.rollBack(refused);
    if (!this.pending) saveUnsent(this.#options.playId, this.#predicted.snapshot);
    return isPending;
  }

  /** @type {(cause: "late" | "elsewhere", count: number) => void} */
  #reportLoss(cause, count) {
    if (count) this.dispatchEvent(new CustomEvent("loss", { detail: { cause, count } }));
  }

  /** @protected */
  saveHistory() {
    if (this.#predicted) saveHistory(this.#options.playId, this.#predicted.snapshot);
  }
}
