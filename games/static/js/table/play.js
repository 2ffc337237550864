/** One play, kept in step with the server's frames. It draws nothing. */

/** @import { Rules, View } from "../rules/view.js" */

import { cardsDown, cardsHome, isWon } from "../rules/view.js";
import { Ledger } from "./ledger.js";
import { recall, remember } from "./memory.js";
import { Outbox } from "./outbox.js";

/**
 * @typedef {object} PlayOptions
 * @property {Rules} rules
 * @property {string} playId
 * @property {boolean} undo Whether undo is allowed.
 * @property {(seq: number, move: string) => void} send
 */

/**
 * @typedef {object} StateFrame
 * @property {number} seq
 * @property {string} status
 * @property {boolean} ended
 * @property {View} view
 * @property {number} [undoable] How many moves stand.
 */

/** @typedef {{code: string, message: string, seq?: number | null}} ErrorFrame */

export class Play extends EventTarget {
  #options;
  /** @type {Ledger | null} */
  #ledger = null;
  #status = "playing";
  #ended = false;
  /** @protected */
  outbox;

  /** @param {PlayOptions} options */
  constructor(options) {
    super();
    this.#options = options;
    this.outbox = new Outbox(options.send, () => this.#ledger?.pending ?? []);
  }

  /** The server's view with the pending moves played on it. Null until the first state. */
  get view() {
    return this.#ledger?.view ?? null;
  }

  get seq() {
    return this.#ledger?.seq ?? 0;
  }

  get pending() {
    return this.#ledger?.pending.length ?? 0;
  }

  get moves() {
    return this.seq + this.pending;
  }

  get home() {
    return this.view ? cardsHome(this.view) : 0;
  }

  get down() {
    return this.view ? cardsDown(this.view) : 0;
  }

  get canUndo() {
    return this.#options.undo && Boolean(this.open?.depth);
  }

  get status() {
    return this.#status;
  }

  get ended() {
    return this.#ended;
  }

  /**
   * The ledger, while it takes moves.
   * @protected
   */
  get open() {
    return this.#ledger && !this.#ended && !isWon(this.#ledger.view) ? this.#ledger : null;
  }

  resend() {
    this.outbox.resend();
  }

  /**
   * @protected
   * @param {StateFrame} frame
   * @returns {boolean} Whether it holds only this tab's moves.
   */
  takeState({ seq, view, undoable, status, ended }) {
    if (seq < this.seq) return true;
    const { rules, playId, undo } = this.#options;
    // Where undo is off, the count of undoable moves says nothing about the moves made.
    const state = { seq, view, undoable: undo ? undoable : undefined };
    this.#ledger ??= new Ledger(rules, state, recall(playId));
    const ours = this.#ledger.confirm(state);
    this.#status = status;
    this.#ended ||= ended;
    if (this.#ended) this.#ledger.rollBack(0);
    return ours;
  }

  /**
   * @protected
   * @param {ErrorFrame} frame
   * @returns {boolean} Whether moves were rolled back.
   */
  takeError({ code, seq }) {
    if (!this.#ledger?.pending.length) return false;
    const oldest = this.seq + 1;
    const refused = code === "not_running" ? oldest : (seq ?? 0);
    const isPending = refused >= oldest && refused <= this.moves;
    // A later move is out of sequence when one before it was lost or held back on the way.
    const skippedAhead = code === "out_of_sequence" && isPending && refused > oldest;
    if (code === "rate_limited" || skippedAhead) {
      this.outbox.resendLater();
      return false;
    }
    if (isPending) this.#ledger.rollBack(refused);
    return isPending;
  }

  /** @protected */
  remember() {
    if (this.#ledger) remember(this.#options.playId, this.#ledger.snapshot);
  }
}
