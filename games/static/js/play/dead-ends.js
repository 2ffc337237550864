/** @import { Table } from "../table/table.js" */
/** @import { OutlookFrame } from "../net/types.js" */

import { find, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

const PAUSE_MS = 600;
const WORDS = {
  lost: gettext("No moves are left."),
  circling: gettext("Only moves that go in circles are left."),
};

/** Tells the player when they are stuck. The server decides, from the cards they have seen. */
export class DeadEnds {
  #notice = find("#dead-end");
  #timer = 0;
  #askedAt = -1;
  /** Until the stock has been through once, an unseen card may yet help. */
  #stockSeen = true;
  /** @type {keyof typeof WORDS | null} */
  #kind = null;
  #table;
  #ask;
  #onStuck;

  /**
   * @param {Table} table
   * @param {() => boolean} ask Asks the server for the outlook, if it is connected.
   * @param {() => void} onStuck
   */
  constructor(table, ask, onStuck) {
    this.#onStuck = onStuck;
    this.#table = table;
    this.#ask = ask;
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
          if (this.#ask()) this.#askedAt = moves;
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
    this.#notice.hidden = true;
  }

  /** @param {keyof typeof WORDS | null} kind */
  #show(kind) {
    if (kind === this.#kind) return;
    this.#kind = kind;
    this.#notice.hidden = !kind;
    if (!kind) return;
    setText(find("#dead-end-text"), WORDS[kind]);
    this.#onStuck();
    const choices = this.#table.canUndo
      ? gettext("You can go back, or stop.")
      : gettext("You can stop.");
    announce(`${WORDS[kind]} ${choices}`);
  }
}
