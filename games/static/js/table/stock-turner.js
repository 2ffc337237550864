/** "Turn until something plays": ordinary presses of the stock, judged by the card that shows. */

/** @import { Rules, View } from "../rules/view.js" */

import { UNKNOWN } from "../rules/cards.js";
import { tapMove } from "../rules/choices.js";
import { isOntoAPile } from "../rules/moves.js";
import { DRAW, WASTE } from "../rules/view.js";

/** Slow enough to glimpse each card. */
export const TURN_MS = 160;

/**
 * How many presses bring the stock round to where it is now, and at least to its end.
 * @param {View} view
 */
const pressesInAPass = ({ stock, waste }) =>
  Math.ceil(stock / DRAW) + (waste.count ? 1 + Math.ceil(waste.count / DRAW) : 0);

export class StockTurner {
  /** @type {number | undefined} */
  #timer;
  #rules;
  #table;

  /**
   * @param {Rules} rules
   * @param {object} table
   * @param {() => View | null} table.view
   * @param {() => boolean} table.mayBuild Whether a card may still move onto a pile.
   * @param {(isFirst: boolean) => boolean} table.press Returns whether the move was made.
   * @param {(move: string | null) => void} table.onEnd Given the move that plays, if one does.
   */
  constructor(rules, table) {
    this.#rules = rules;
    this.#table = table;
  }

  start() {
    this.stop();
    const { view, mayBuild, press, onEnd } = this.#table;
    const first = view();
    if (!first || !press(true)) return;
    let left = pressesInAPass(first) - 1;
    this.#timer = setInterval(() => {
      const now = view();
      if (!now) return this.stop();
      if (now.waste.top.at(-1) === UNKNOWN) return;
      const tapped = tapMove(this.#rules, now, WASTE);
      const move = tapped && (mayBuild() || !isOntoAPile(tapped)) ? tapped : null;
      if (!move && left-- > 0 && press(false)) return;
      this.stop();
      onEnd(move);
    }, TURN_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }
}
