/** @import { Frame, StateFrame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */

import { OFFLINE } from "../net/api.js";
import { LiveSocket, UNAVAILABLE } from "../net/socket.js";
import { Table } from "../table/table.js";
import { find } from "../ui/dom.js";
import { announce, flash } from "../ui/messages.js";
import { DeadEnds } from "./dead-ends.js";
import { clearLoss, showLoss, showWaiting } from "./delivery.js";
import { showConnection } from "./status-bar.js";
import { offerWaysBack } from "./ways-back.js";

/**
 * @typedef {object} SeatOptions
 * @property {Rules} rules
 * @property {string} playId
 * @property {boolean} undo
 * @property {boolean} [safeUndo]
 * @property {(frame: Frame) => void} onFrame Called with each frame, after the table.
 * @property {() => void} onChange
 */

/** Connects the player's own `Table` to its play's socket. */
export class Seat {
  /** @type {StateFrame | null} */
  state = null;
  #live = false;
  /** The request to stop that is on its way. @type {{moves: number, done: (stopped: boolean) => void} | null} */
  #resigning = null;
  /** The stored `seq` at the last pong that found moves waiting. */
  #waitingAt = -1;
  #socket;

  /** @param {SeatOptions} options */
  constructor({ rules, playId, undo, safeUndo, onFrame, onChange }) {
    this.playId = playId;
    this.table = new Table(find("#board"), {
      rules,
      playId,
      undo,
      safeUndo,
      announce,
      send: (seq, move) => this.#socket.send({ type: "move", seq, move }),
    });
    this.deadEnds = new DeadEnds(
      this.table,
      () => this.#socket.send({ type: "outlook" }),
      () => offerWaysBack(this),
    );
    this.table.addEventListener("refusal", (event) =>
      flash(/** @type {CustomEvent} */ (event).detail.message),
    );
    clearLoss();
    this.table.addEventListener("loss", (event) =>
      showLoss(/** @type {CustomEvent} */ (event).detail),
    );
    this.table.addEventListener("change", () => {
      showWaiting(this.table.pending);
      this.#reviewResigning();
      this.deadEnds.review();
      onChange();
    });
    this.#socket = new LiveSocket(`/plays/${playId}`, {
      onFrame: (frame) => {
        this.#receive(frame);
        onFrame(frame);
      },
      onConnection: (live, closeCode) => {
        this.#live = live;
        showConnection(live);
        if (closeCode === UNAVAILABLE) find("#unstored").hidden = false;
        if (live) this.#resend();
      },
    });
  }

  /** Throws while offline. What needs the server is refused then, and never done later. */
  requireConnection() {
    if (!this.#live) throw new Error(OFFLINE);
  }

  /** Resolves once the server has every move, and throws if the connection is lost first. */
  async allStored() {
    this.requireConnection();
    while (this.table.pending) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      this.requireConnection();
    }
  }

  /**
   * Stops the play. If the request is lost it is sent again, unless the player has moved since.
   * @returns {Promise<boolean>} Whether the play stopped.
   */
  resign() {
    this.requireConnection();
    this.#resigning?.done(false);
    this.#socket.send({ type: "resign" });
    return new Promise((done) => {
      this.#resigning = { moves: this.table.moves, done };
      this.#reviewResigning();
    });
  }

  #reviewResigning() {
    const { ended, moves } = this.table;
    if (!this.#resigning || (!ended && moves === this.#resigning.moves)) return;
    this.#resigning.done(ended);
    this.#resigning = null;
  }

  leave() {
    this.#socket.close();
    this.table.destroy();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "state") {
      const first = !this.state;
      this.state = frame;
      this.table.receiveState(frame);
      document.body.toggleAttribute("data-on-the-clock", Boolean(frame.deadline) && !frame.ended);
      if (this.table.pending === 0) find("#unstored").hidden = true;
      if (first && !frame.ended) this.table.focus();
    } else if (frame.type === "error" && frame.seq !== null) this.table.receiveError(frame);
    else if (frame.type === "outlook") this.deadEnds.receive(frame);
    else if (frame.type === "pong") this.#checkForLoss(frame.seq ?? 0);
  }

  /** @param {number} storedSeq */
  #checkForLoss(storedSeq) {
    const { seq, pending } = this.table;
    if (this.state && storedSeq > seq) this.#socket.reconnect();
    else if ((pending > 0 || this.#resigning) && this.#waitingAt === seq) this.#resend();
    this.#waitingAt = pending > 0 || this.#resigning ? seq : -1;
  }

  #resend() {
    this.table.resend();
    if (this.#resigning) this.#socket.send({ type: "resign" });
  }
}
