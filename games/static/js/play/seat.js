/** @import { Handlers } from "../net/socket.js" */
/** @import { Frame, StateFrame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Loss, OwnPlay } from "./screen.js" */

import { api, OFFLINE } from "../net/api.js";
import { LiveSocket, UNAVAILABLE } from "../net/socket.js";
import { UNDO } from "../rules/moves.js";
import { Table } from "../table/table.js";
import { knowsTheGoal, markGoalKnown } from "../teaching/offer.js";
import { find } from "../ui/dom.js";
import { announce, flash } from "../ui/messages.js";
import { sleep } from "../ui/sleep.js";
import { DeadEnds } from "./dead-ends.js";

/**
 * What a seat talks to in place of its play's socket.
 * @typedef {object} Link
 * @property {(handlers: Handlers) => Pick<LiveSocket, "send" | "reconnect" | "close">} open
 * @property {import("../table/predicted-state.js").Reveal} reveal
 */

/**
 * @typedef {object} SeatOptions
 * @property {Link} [link]
 * @property {Rules} rules
 * @property {string} playId
 * @property {boolean} undo
 * @property {boolean} safeUndo
 * @property {boolean} sprint
 * @property {() => true | Promise<boolean>} [mayPeek]
 * @property {boolean} waysBack Whether a stuck player is offered the server's ways back.
 * @property {(frame: Frame) => void} onFrame Called with each frame, after the table.
 * @property {(live: boolean) => void} onConnection
 * @property {() => void} onChange
 */

/** Connects the player's own `Table` to its play's socket. */
export class Seat {
  /** @type {StateFrame | null} */
  #state = null;
  /** @type {Loss | null} */
  #loss = null;
  #live = false;
  #unstored = false;
  #hasCelebrated = false;
  #needsGoal;
  /** The request to stop that is on its way. @type {{moves: number, done: (stopped: boolean) => void} | null} */
  #resigning = null;
  /** The stored `seq` at the last pong that found moves waiting. */
  #waitingAt = -1;
  #socket;

  /** @param {SeatOptions} options */
  constructor({ link, waysBack, onFrame, onConnection, onChange, ...options }) {
    const { playId, sprint } = options;
    this.playId = playId;
    this.#needsGoal = sprint && !knowsTheGoal();
    this.table = new Table(find("#board"), {
      ...options,
      announce,
      reveal: link?.reveal,
      send: (seq, move) => this.#socket.send({ type: "move", seq, move }),
    });
    this.deadEnds = new DeadEnds(this.table, {
      askOutlook: () => this.#socket.send({ type: "outlook" }),
      askWaysBack: waysBack ? () => this.#askWaysBack() : undefined,
    });
    this.table.addEventListener("refusal", (event) =>
      flash(/** @type {CustomEvent<{ message: string }>} */ (event).detail.message),
    );
    this.table.addEventListener("loss", (event) => {
      this.#loss = /** @type {CustomEvent<Loss>} */ (event).detail;
    });
    this.table.addEventListener("change", () => {
      this.#reviewResigning();
      this.deadEnds.review();
      onChange();
    });
    /** @type {Handlers} */
    const handlers = {
      onFrame: (frame) => {
        this.#receive(frame);
        onFrame(frame);
      },
      onConnection: (live, closeCode) => {
        this.#live = live;
        if (closeCode === UNAVAILABLE) this.#unstored = true;
        onConnection(live);
        if (live) this.#resend();
      },
    };
    this.#socket = link?.open(handlers) ?? new LiveSocket(`/plays/${playId}`, handlers);
  }

  /** @returns {OwnPlay} */
  get play() {
    const { home, moves, pending, ended, canUndo, undosLeft, canFinish, playingLine, view } =
      this.table;
    return {
      ...{ home, moves, pending, ended, canUndo, undosLeft, canFinish, playingLine },
      movesLeft: this.table.movesLeft,
      needsGoal: this.#needsGoal && !ended,
      state: this.#state,
      canTurnStock: !ended && Boolean(view?.stock || view?.waste.count),
      celebrating: this.#state?.status === "won" && !this.#hasCelebrated,
      unstored: this.#unstored,
      loss: this.#loss,
      deadEnd: this.deadEnds.notice,
    };
  }

  dismissLoss() {
    if (this.#loss) this.#loss.dismissed = true;
  }

  #askWaysBack() {
    return api("GET /plays/{play_id}/ways-back", { play_id: this.playId });
  }

  /** @param {"before_stock" | "best"} way */
  async goBack(way) {
    // The player may have moved in circles since the offer, so the way is asked for again.
    await this.allStored();
    const { seq, [way]: moves } = await this.#askWaysBack();
    if (!moves || seq !== this.table.moves) return;
    this.deadEnds.dismiss();
    this.table.focus();
    const line = moves.filter((move) => move !== UNDO);
    this.table.rewind(moves.length - line.length, line);
  }

  /** Throws while offline. What needs the server is refused then, and never done later. */
  requireConnection() {
    if (!this.#live) throw new Error(OFFLINE);
  }

  /** Resolves once the server has every move, and throws if the connection is lost first. */
  async allStored() {
    this.requireConnection();
    while (this.table.pending) {
      await sleep(50);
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
      const first = !this.#state;
      this.#state = frame;
      this.table.receiveState(frame);
      if (this.table.pending === 0) this.#unstored = false;
      if (frame.status === "won" && this.#needsGoal) markGoalKnown();
      if (frame.status === "won")
        this.table.settled().then(() => {
          this.#hasCelebrated = true;
        });
      if (first && !frame.ended) this.table.focus();
    } else if (frame.type === "error" && frame.seq !== null) this.table.receiveError(frame);
    else if (frame.type === "outlook") this.deadEnds.receive(frame);
    else if (frame.type === "pong") this.#checkForLoss(frame.seq ?? 0);
  }

  /** @param {number} storedSeq */
  #checkForLoss(storedSeq) {
    const { seq, pending } = this.table;
    if (this.#state && storedSeq > seq) this.#socket.reconnect();
    else if ((pending > 0 || this.#resigning) && this.#waitingAt === seq) this.#resend();
    this.#waitingAt = pending > 0 || this.#resigning ? seq : -1;
  }

  #resend() {
    this.table.resend();
    if (this.#resigning) this.#socket.send({ type: "resign" });
  }
}
