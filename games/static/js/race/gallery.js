/** @import { Racer, StateFrame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */

import { Board } from "../board/board.js";
import { make } from "../ui/dom.js";

/** The shape, as width over height, in which a board's cards come out largest. */
const BOARD_SHAPE = 1.25;

/** Every racer's board, side by side. */
export class Gallery {
  /** @type {Map<string, Board>} */
  #boards = new Map();
  #element;
  #rules;

  /**
   * @param {HTMLElement} element
   * @param {Rules} rules
   */
  constructor(element, rules) {
    this.#element = element;
    this.#rules = rules;
    new ResizeObserver(() => this.#arrange()).observe(element);
  }

  /** @param {Racer[]} racers */
  seat(racers) {
    for (const { play, player } of racers) {
      if (this.#boards.has(play)) continue;
      const surface = make("div");
      const caption = make("figcaption", {}, make("bdi", {}, player.name));
      this.#element.append(make("figure", { "data-play": play }, caption, surface));
      this.#boards.set(play, new Board(surface, this.#rules));
      this.#arrange();
    }
  }

  /** @param {StateFrame} state */
  show({ play, view }) {
    this.#boards.get(play)?.show(view);
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const count = this.#boards.size;
    /** @param {number} columns */
    const boardWidth = (columns) =>
      Math.min(width / columns, (height / Math.ceil(count / columns)) * BOARD_SHAPE);
    let best = 1;
    for (let columns = 2; columns <= count; columns += 1) {
      if (boardWidth(columns) > boardWidth(best)) best = columns;
    }
    this.#element.style.setProperty("--columns", String(best));
  }
}
