/** Plays a list of moves one by one, at a pace that can be followed. */

const PACE_MS = 450;

export class LinePlayer {
  #play;
  #onEnd;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {(move: string) => "played" | "wait" | "refused"} play
   * @param {() => void} onEnd
   */
  constructor(play, onEnd) {
    this.#play = play;
    this.#onEnd = onEnd;
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /** @param {string[]} moves */
  start(moves) {
    this.stop();
    if (!moves.length) return;
    let next = 0;
    this.#timer = setInterval(() => {
      const outcome = this.#play(moves[next]);
      if (outcome === "played") next += 1;
      if (outcome === "refused" || next === moves.length) this.stop();
    }, PACE_MS);
  }

  stop() {
    if (!this.playing) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#onEnd();
  }
}
