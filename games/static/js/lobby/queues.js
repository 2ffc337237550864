/** @import { Frame } from "../net/types.js" */
/** @typedef {Frame | { type: "connected" | "disconnected" | "refused" | "changed" }} QueueEvent */

import { LiveSocket } from "../net/socket.js";
import { keepAwake } from "../ui/wake-lock.js";

const STORED_AS = "harp.queues";
/** Queues are carried only straight from one page to the next, never to a later visit. */
const CARRIED_MS = 10_000;

/** The queues that this tab waits in. Each is named by its socket's path after `/queue/`. */
export class Queues {
  /** @type {Map<string, LiveSocket>} */
  #sockets = new Map();
  #onChange;

  /** @param {(event: QueueEvent, queue: string) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    // Otherwise the Back button would restore this page and rejoin the queues.
    addEventListener("pagehide", () => this.waitIn([]));
  }

  /** @type {(game: string, length: string) => string} */
  static nameOf = (game, length) => `${game}?length=${length}`;

  /** The queues that the page before this one left with `carry`. @returns {string[]} */
  static carried() {
    /** @type {{ at?: number, names?: string[] }} */
    const { at = 0, names = [] } = JSON.parse(sessionStorage.getItem(STORED_AS) ?? "{}");
    sessionStorage.removeItem(STORED_AS);
    return Date.now() - at < CARRIED_MS ? names : [];
  }

  get names() {
    return [...this.#sockets.keys()];
  }

  /** Waits in exactly these queues. A match in any leads to its race. @param {string[]} names */
  waitIn(names) {
    for (const [name, socket] of this.#sockets) {
      if (names.includes(name)) continue;
      socket.close();
      this.#sockets.delete(name);
    }
    for (const name of names.filter((one) => !this.#sockets.has(one))) {
      const socket = new LiveSocket(`/queue/${name}`, {
        onConnection: (live) => this.#onChange({ type: live ? "connected" : "disconnected" }, name),
        onRefused: () => {
          this.waitIn([]);
          this.#onChange({ type: "refused" }, name);
        },
        onFrame: (frame) => {
          this.#onChange(frame, name);
          if (frame.type !== "matched") return;
          this.waitIn([]);
          location.assign(`/races/${frame.race}`);
        },
      });
      this.#sockets.set(name, socket);
    }
    keepAwake("queue", names.length > 0);
    this.#onChange({ type: "changed" }, "");
  }

  /** Lets the next page go on waiting in the same queues. */
  carry() {
    sessionStorage.setItem(STORED_AS, JSON.stringify({ at: Date.now(), names: this.names }));
  }
}
