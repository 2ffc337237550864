/** Sends pending moves in order, limits how many are unacknowledged, and resends on request. */

/** @import { PendingMove } from "./predicted-state.js" */

const MOST_UNACKNOWLEDGED = 200;
const RETRY_MS = 1000;

export class Outbox {
  #send;
  #pending;
  /** @type {WeakSet<PendingMove>} */
  #sent = new WeakSet();
  /** @type {number | undefined} */
  #retry;

  /**
   * @param {(seq: number, move: string) => void} send
   * @param {() => PendingMove[]} pending
   */
  constructor(send, pending) {
    this.#send = send;
    this.#pending = pending;
  }

  flush() {
    for (const entry of this.#pending().slice(0, MOST_UNACKNOWLEDGED)) {
      if (this.#retry !== undefined) return;
      if (this.#sent.has(entry)) continue;
      this.#sent.add(entry);
      this.#send(entry.seq, entry.move);
    }
  }

  resend() {
    this.stop();
    this.#sent = new WeakSet();
    this.flush();
  }

  /** Send nothing for a second, then everything again. */
  resendLater() {
    this.#retry ??= setTimeout(() => this.resend(), RETRY_MS);
  }

  stop() {
    clearTimeout(this.#retry);
    this.#retry = undefined;
  }
}
