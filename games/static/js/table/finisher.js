/** In a sprint, plays out a game in which only turning the stock is left. */
/** @import { Rules } from "../rules/view.js" */
/** @import { PredictedState } from "./predicted-state.js" */

import { UNKNOWN } from "../rules/cards.js";
import { turningMove, turningWins } from "../rules/turning.js";
import { STOCK } from "../rules/view.js";
import { TURN_MS } from "./stock-turner.js";

export class Finisher {
  /** @type {number | undefined} */
  #resting;
  #rules;
  #wake;

  /**
   * @param {Rules} rules
   * @param {() => void} wake Called when the stock may be turned again.
   */
  constructor(rules, wake) {
    this.#rules = rules;
    this.#wake = wake;
  }

  /** The move to make now, if there is one. @param {PredictedState} predicted */
  next({ view, talon }) {
    if (view.waste.top.at(-1) === UNKNOWN || !turningWins(this.#rules, view, talon)) return null;
    const move = turningMove(view);
    if (move !== STOCK) return move;
    if (this.#resting) return null;
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.#wake();
    }, TURN_MS);
    return move;
  }

  stop() {
    clearTimeout(this.#resting);
  }
}
