/** @import { Frame, StateFrame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */

import { LiveSocket, UNAVAILABLE } from "../net/socket.js";
import { Table } from "../table/table.js";
import { find } from "../ui/dom.js";
import { announce, flash } from "../ui/messages.js";
import { DeadEnds } from "./dead-ends.js";
import { showConnection } from "./status-bar.js";

/**
 * @typedef {object} SeatOptions
 * @property {Rules} rules
 * @property {string} playId
 * @property {boolean} undo
 * @property {(frame: Frame) => void} onFrame Called with each frame, after the table.
 * @property {() => void} onChange
 */

/** Connects the player's own `Table` to its play's socket. */
export class Seat {
  /** @type {StateFrame | null} */
  state = null;
  #resigning = false;
  /** The stored `seq` at the last pong that found moves waiting. */
  #waitingAt = -1;
  #socket;

  /** @param {SeatOptions} options */
  constructor({ rules, playId, undo, onFrame, onChange }) {
    this.playId = playId;
    this.table = new Table(find("#board"), {
      rules,
      playId,
      undo,
      announce,
      send: (seq, move) => this.#socket.send({ type: "move", seq, move }),
    });
    this.deadEnds = new DeadEnds(this.table, () => this.#socket.send({ type: "outlook" }));
    this.table.addEventListener("refusal", (event) =>
      flash(/** @type {CustomEvent} */ (event).detail.message),
    );
    this.table.addEventListener("change", () => {
      this.deadEnds.review();
      onChange();
    });
    this.#socket = new LiveSocket(`/plays/${playId}`, {
      onFrame: (frame) => {
        this.#receive(frame);
        onFrame(frame);
      },
      onConnection: (live, closeCode) => {
        showConnection(live);
        if (closeCode === UNAVAILABLE) find("#unstored").hidden = false;
        if (live) this.#resend();
      },
    });
  }

  /** Stops the play, now or as soon as the connection is back. */
  resign() {
    this.#resigning = true;
    this.#socket.send({ type: "resign" });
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
    if (this.#resigning && !this.state?.ended) this.resign();
  }
}
