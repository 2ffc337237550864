/** @import { Frame, SentFrame } from "./types.js" */

import { sampleClock } from "./clock.js";

const PING_EVERY_MS = 4000;
const PATIENT_PING_EVERY_MS = 20_000;
const SILENT_PINGS = 2;
/** A restarted server admits sockets from a queue, and reconnecting would lose our place in it. */
const SILENT_PINGS_BEFORE_FIRST_FRAME = 15;
/** A racer who is away for ten seconds unrates their race, so they try often. */
const LONGEST_WAIT_MS = 1000;
/** The others keep out of the racers' way after a restart. */
const PATIENT_WAIT_MS = 20_000;
const OVERLOADED_WAIT_MS = 4000;
/** The retry delay is reset only after a connection has lasted this long. */
const STEADY_MS = 5000;
const RESTARTING = 4307;
export const UNAVAILABLE = 4503;
/** Close codes that trying again would not change. */
const REFUSALS = [4401, 4403, 4404, 4422];

/**
 * @typedef {object} Handlers
 * @property {(frame: Frame) => void} onFrame
 * @property {boolean} [isPatient] Whether it carries nothing that a clock is running for.
 * @property {(live: boolean, closeCode?: number) => void} [onConnection]
 * @property {(code: number) => void} [onRefused] By default the page reloads, because the
 *   visitor's role has changed elsewhere: they took or lost a seat, or logged in.
 */

/** A WebSocket that stays connected, and keeps the page's clock on the server's time. */
export class LiveSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #unanswered = 0;
  #retry = 0;
  #stopping = new AbortController();
  #url;
  #handlers;

  /**
   * @param {string} path
   * @param {Handlers} handlers
   */
  constructor(path, handlers) {
    this.#url = `${location.origin.replace("http", "ws")}/ws/v1${path}`;
    this.#handlers = handlers;
    const { signal } = this.#stopping;
    const every = handlers.isPatient ? PATIENT_PING_EVERY_MS : PING_EVERY_MS;
    const pinging = setInterval(() => this.#check(), every);
    signal.addEventListener("abort", () => clearInterval(pinging));
    const wake = () => (this.#socket ? this.#ping() : this.#connect());
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("pagehide", () => this.#hangUp(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    this.#connect();
  }

  /**
   * Sends `frame` if it can, and says whether it could.
   * @param {SentFrame} frame
   */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    return true;
  }

  close() {
    this.#stopping.abort();
    this.#hangUp();
  }

  /** Opens a new connection, for instance when a frame seems to have been lost. */
  reconnect() {
    this.#hangUp();
    this.#connect();
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#unanswered = 0;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    let live = false;
    const began = performance.now();
    socket.onopen = () => {
      this.#unanswered = SILENT_PINGS - SILENT_PINGS_BEFORE_FIRST_FRAME;
      this.#ping();
    };
    socket.onmessage = ({ data }) => {
      this.#unanswered = 0;
      if (performance.now() - began > STEADY_MS) this.#failures = 0;
      /** @type {Frame} */
      const frame = JSON.parse(data);
      if (frame.type === "pong") sampleClock(frame.now, frame.id);
      this.#handlers.onFrame(frame);
      // A refused socket opens too, so only a frame shows that this one is good.
      if (live || this.#socket !== socket) return;
      live = true;
      this.#handlers.onConnection?.(true);
    };
    socket.onclose = ({ code }) => {
      if (!REFUSALS.includes(code)) return this.#lose(code);
      this.close();
      (this.#handlers.onRefused ?? reloadOnce)(code);
    };
  }

  #ping() {
    this.send({ type: "ping", id: Math.round(performance.now()) });
  }

  // Silence is counted in pings, not in seconds: a hidden tab's timers run late, and that
  // must not look like a dead connection.
  #check() {
    if (!this.#socket) return;
    if (this.#unanswered >= SILENT_PINGS) return this.#lose();
    this.#unanswered += 1;
    this.#ping();
  }

  /** @param {number} [closeCode] */
  #lose(closeCode) {
    this.#hangUp();
    this.#handlers.onConnection?.(false, closeCode);
    // The wait is random, so that clients do not all reach a restarted server at once.
    const isYielding = this.#handlers.isPatient && (closeCode === RESTARTING || this.#failures > 2);
    const longest = (closeCode ?? 0) > 4400 ? OVERLOADED_WAIT_MS : LONGEST_WAIT_MS;
    const most = isYielding ? PATIENT_WAIT_MS : Math.min(longest, 300 * 2 ** this.#failures);
    const wait = most * (0.5 + Math.random() / 2);
    this.#failures += 1;
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}

/** Waits if the page has just reloaded, so that repeated refusals do not cause a tight loop. */
function reloadOnce() {
  const [visit] = performance.getEntriesByType("navigation");
  const reloaded = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  setTimeout(() => location.reload(), reloaded ? Math.max(0, 10_000 - performance.now()) : 0);
}
