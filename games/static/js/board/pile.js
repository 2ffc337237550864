/** One place on the board: its outline, its accessible name, and the cards that lie there. */

/** @import { Card } from "./card.js" */
/** @import { Layout, Point } from "./layout.js" */
/** @import { Rules, View } from "../rules/view.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

import { isFoundation, isPile, STOCK } from "../rules/view.js";
import { drawing, make, setAttribute } from "./dom.js";
import { rankGlyph } from "./glyphs.js";
import { placeLabel } from "./names.js";

const REDEAL_SIGN = '<path class="sign" d="M68 60a20 20 0 1 0 2 13M69 45v16H53"/>';
const SPENT_SIGN = '<path class="sign" d="M38 58l24 24m0-24L38 82"/>';

export class Pile {
  element = make("div", "board-pile");
  /** @type {Card[]} */
  cards = [];
  /** @type {Point} */
  origin = { x: 0, y: 0, scale: 1 };
  /** What it and its cards cover. @type {Box} */
  box = { left: 0, top: 0, right: 0, bottom: 0 };
  #rules;
  /** @type {HTMLElement | null} */
  #count = null;

  /**
   * @param {string} place
   * @param {Rules} rules
   * @param {boolean} playable
   */
  constructor(place, rules, playable) {
    this.place = place;
    this.#rules = rules;
    this.element.dataset.pile = place;
    this.element.setAttribute("role", playable ? "button" : "img");
    if (playable) this.element.tabIndex = place === "1" ? 0 : -1;
    const outline = make("div", "board-outline", this.element);
    outline.append(drawing("0 0 100 140", signFor(place, rules)));
    if (place === STOCK) this.#count = make("span", "board-count", this.element);
    if (playable && isPile(place)) this.element.dataset.key = place.slice(-1);
  }

  /** Take these cards, bottom to top, moving only the elements that must move. @param {Card[]} cards */
  take(cards) {
    const firstNew = cards.findIndex((card, index) => card !== this.cards[index]);
    if (firstNew >= 0) this.element.append(...cards.slice(firstNew).map((card) => card.element));
    this.cards = cards;
  }

  /** Sizes the element to its cards, and labels it. @type {(layout: Layout, view: View) => void} */
  frame({ cardWidth, cardHeight }, view) {
    const { x, y, scale } = this.origin;
    const top = this.cards.at(-1)?.spot ?? { x, y, length: cardHeight };
    const width = Math.max(0, top.x - x) + cardWidth * scale;
    const height = Math.max(0, top.y - y) + top.length * scale;
    this.box = { left: x, top: y, right: x + width, bottom: y + height };
    const { style } = this.element;
    style.left = `${x}px`;
    style.top = `${y}px`;
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.setProperty("--scale", String(scale));
    this.element.classList.toggle("is-empty", !this.cards.length);
    setAttribute(this.element, "aria-label", placeLabel(this.#rules, view, this.place));
    if (this.#count) setAttribute(this.#count, "data-count", view.stock ? `${view.stock}` : null);
  }

  /**
   * The card at a point, counted from the top; 0 if there is none.
   * @type {(x: number, y: number) => number}
   */
  depthAt(x, y) {
    if (!this.cards.length) return 0;
    const { left, top } = this.box;
    const index = this.cards.findLastIndex(
      ({ spot }) => spot.x <= Math.max(x, left) && spot.y <= Math.max(y, top),
    );
    return this.cards.length - Math.max(0, index);
  }
}

/** What an empty place shows. @type {(place: string, rules: Rules) => string} */
function signFor(place, rules) {
  if (place === STOCK) return rules.redeal === "none" ? SPENT_SIGN : REDEAL_SIGN;
  if (isFoundation(place)) return rankGlyph("A", 50, 51, 38, true);
  return isPile(place) && rules.kings_only ? rankGlyph("K", 50, 51, 38, true) : "";
}
