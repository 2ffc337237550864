/** The win: all the cards leave the foundations and form a harp, whose strings then ring. */

/** @import { Card } from "./card.js" */
/** @import { Layout } from "./layout.js" */

import { drawing } from "./dom.js";
import { motionIsReduced } from "./settings.js";

/** The harp is drawn in a box of this size, and scaled to the board. */
const BOX = { width: 100, height: 130 };
/** Up the pillar, along the neck and down the soundboard, in one stroke. */
const FRAME = "M24 120C15 85 15 45 18 15C30 2 43 12 53 24S77 38 90 27C80 62 58 98 31 121";
const CARD_WIDTH = 8.4;
/** Each string's x, top and bottom. */
const STRINGS = [
  [28, 15, 118],
  [34, 16, 113],
  [40, 19, 107],
  [46, 23, 101],
  [52, 29, 93],
  [58, 34, 85],
  [64, 37, 76],
  [70, 38, 66],
  [76, 38, 55],
];
const GAP_MS = 8;
const RISE_MS = 700;
const OPENING_MS = 2300;
const WHOLE_MS = 7000;

export class Celebration {
  /** Resolves once the harp has been seen; null unless a win is being shown. @type {Promise<void> | null} */
  opening = null;
  #surface;
  /** @type {Animation[]} */
  #animations = [];
  /** @type {Element | null} */
  #strings = null;

  /** @param {HTMLElement} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /**
   * @param {Promise<void>} landed
   * @param {Card[]} cards
   * @param {() => Layout | null} layout
   * @param {() => void} onStart
   */
  start(landed, cards, layout, onStart) {
    const opening = landed.then(async () => {
      const current = layout();
      if (this.opening !== opening || !current) return;
      onStart();
      if (motionIsReduced()) return;
      this.#formHarp(cards, current);
      await new Promise((resolve) => setTimeout(resolve, OPENING_MS));
    });
    this.opening = opening;
  }

  stop() {
    this.opening = null;
    this.clear();
  }

  /** Put the cards back on the foundations. */
  clear() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#strings?.remove();
  }

  /** @type {(cards: Card[], layout: Layout) => void} */
  #formHarp(cards, { width, height, cardWidth, cardHeight }) {
    const unit = Math.min(width / BOX.width, height / BOX.height) * 0.94;
    const [left, top] = [(width - BOX.width * unit) / 2, (height - BOX.height * unit) / 2];
    const frame = this.#addStrings(left, top, unit);
    const step = frame.getTotalLength() / cards.length;
    const scale = (CARD_WIDTH * unit) / cardWidth;
    // Kings leave first, so that no card is pulled from under another.
    const layers = cards.map((card) => ({ card, layer: Number(card.element.style.zIndex) }));
    for (const [at, { card }] of layers.sort((a, b) => b.layer - a.layer).entries()) {
      const [here, next] = [at, at + 1].map((n) => frame.getPointAtLength(n * step));
      const x = left + here.x * unit - card.spot.x - cardWidth / 2;
      const y = top + here.y * unit - card.spot.y - cardHeight / 2;
      const angle = Math.atan2(next.y - here.y, next.x - here.x) + Math.PI / 2;
      const away = `translate(${x}px, ${y}px) rotate(${angle}rad) scale(${scale})`;
      const duration = WHOLE_MS - 2 * at * GAP_MS;
      const rise = RISE_MS / duration;
      const path = {
        transform: ["none", away, away, "none"],
        offset: [0, rise, 1 - rise, 1],
        easing: "cubic-bezier(0.4, 0, 0.15, 1)",
      };
      this.#animations.push(card.body.animate(path, { delay: at * GAP_MS, duration }));
    }
  }

  /**
   * @type {(left: number, top: number, unit: number) => SVGPathElement} The unseen path of the frame.
   */
  #addStrings(left, top, unit) {
    const strings = STRINGS.map(([x, from, to]) => `<path d="M${x} ${from}V${to}"/>`).join("");
    const svg = drawing(
      `0 0 ${BOX.width} ${BOX.height}`,
      `<defs><path d="${FRAME}"/></defs>${strings}`,
    );
    svg.classList.add("board-strings");
    svg.style.left = `${left}px`;
    svg.style.top = `${top}px`;
    svg.style.width = `${BOX.width * unit}px`;
    this.#surface.append(svg);
    this.#strings = svg;
    const [frame, ...paths] = svg.querySelectorAll("path");
    const glow = svg.animate(
      { opacity: [0, 0, 1, 1, 0, 0], offset: [0, 0.1, 0.2, 0.8, 0.87, 1] },
      WHOLE_MS,
    );
    glow.onfinish = () => svg.remove();
    const shiver = [0, 1.1, -0.9, 0.7, -0.5, 0.3, -0.2, 0].map((x) => `${x}px`);
    const rings = [1300, 3300].flatMap((start) =>
      paths.map((path, at) =>
        path.animate({ translate: shiver }, { delay: start + at * 70, duration: 650 }),
      ),
    );
    this.#animations.push(glow, ...rings);
    return frame;
  }
}
