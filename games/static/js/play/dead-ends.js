/** @import { OutlookFrame, WaysBack } from "../net/types.js" */
/** @import { Table } from "../table/table.js" */
/** @import { DeadEnd } from "./screen.js" */

const PAUSE_MS = 600;

/** Finds out when the player is stuck. The server decides, from the cards they have seen. */
export class DeadEnds {
  /** What the player is being told. @type {DeadEnd | null} */
  notice = null;
  #timer = 0;
  #askedAt = -1;
  /** Until the stock has been through once, an unseen card may yet help. */
  #stockSeen = true;
  /** @type {DeadEnd["kind"] | null} */
  #kind = null;
  #table;
  #server;

  /**
   * @param {Table} table
   * @param {object} server
   * @param {() => boolean} server.askOutlook Says whether it could ask.
   * @param {() => Promise<WaysBack>} [server.askWaysBack]
   */
  constructor(table, server) {
    this.#table = table;
    this.#server = server;
  }

  review() {
    const { view, moves, pending, status, ended } = this.#table;
    clearTimeout(this.#timer);
    if (moves === 0) this.#stockSeen = false;
    if (view?.stock === 0) this.#stockSeen = true;
    if (ended) this.#show(null);
    else if (pending > 0 || this.#askedAt === moves) return;
    else if (status === "lost") this.#show("lost");
    else {
      // A circling notice stays up through further moves, until the server says otherwise.
      if (this.#kind === "lost") this.#show(null);
      if (!this.#stockSeen) return;
      this.#timer = setTimeout(
        () => {
          if (this.#server.askOutlook()) this.#askedAt = moves;
        },
        this.#kind ? PAUSE_MS / 4 : PAUSE_MS,
      );
    }
  }

  /** @param {OutlookFrame} outlook */
  receive({ seq, circling }) {
    const { moves, ended } = this.#table;
    if (seq === moves && !ended) this.#show(circling ? "circling" : null);
  }

  /** Hides the notice until the player gets free and is then stuck again. */
  dismiss() {
    this.notice = null;
  }

  /** @param {DeadEnd["kind"] | null} kind */
  async #show(kind) {
    if (kind === this.#kind) return;
    /** @type {DeadEnd | null} */
    const notice = kind && { kind, ways: null };
    [this.#kind, this.notice] = [kind, notice];
    // Undo is on the toolbar anyway, so a failure here is not reported.
    if (notice && this.#table.canUndo)
      notice.ways = (await this.#server.askWaysBack?.().catch(() => null)) ?? null;
  }
}
