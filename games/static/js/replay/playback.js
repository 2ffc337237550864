/** @import { Timeline } from "./timeline.js" */

/** Longer gaps between moves are shortened to this. */
const LONGEST_PAUSE_MS = 2500;
const TICK_MS = 50;

/** A position on a timeline that can be played, paused and moved. Fires `change`. */
export class Playback extends EventTarget {
  cursor = 0;
  timeMs = 0;
  speed = 1;
  #timer = 0;
  #tickedAt = 0;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    super();
    this.timeline = timeline;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  get isAtEnd() {
    return this.cursor === this.timeline.events.length;
  }

  play() {
    if (this.isAtEnd) this.seek(0);
    this.#tickedAt = performance.now();
    this.#timer ||= setInterval(() => this.#tick(), TICK_MS);
    this.#changed();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#changed();
  }

  /** @param {number} cursor */
  seek(cursor) {
    const { events } = this.timeline;
    this.cursor = Math.max(0, Math.min(events.length, cursor));
    this.timeMs = events[this.cursor - 1]?.time ?? 0;
    this.pause();
  }

  /**
   * @param {number} moves Negative goes back.
   * @param {number | null} track Whose moves to count, or null for everyone's.
   */
  step(moves, track) {
    const { timeline, cursor } = this;
    if (track === null) this.seek(cursor + moves);
    else this.seek(timeline.cursorFor(track, timeline.positionsAt(cursor)[track] + moves));
  }

  #tick() {
    const now = performance.now();
    const next = this.timeline.events[this.cursor]?.time ?? 0;
    const passed = Math.min(now - this.#tickedAt, 4 * TICK_MS) * this.speed;
    this.#tickedAt = now;
    this.timeMs = Math.max(this.timeMs + passed, next - LONGEST_PAUSE_MS);
    this.timeMs = Math.min(this.timeMs, this.timeline.durationMs);
    this.cursor = Math.max(this.cursor, this.timeline.cursorAt(this.timeMs));
    if (this.isAtEnd) this.pause();
    else this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
