/** The win animation: the cards leave the foundations and form a harp, whose strings then ring. */

/** @import { Card } from "./card.js" */
/** @import { Layout } from "./layout.js" */

import { sleep } from "../ui/sleep.js";
import { drawing } from "./dom.js";
import { motionIsReduced } from "./settings.js";
import { playSound } from "./sounds.js";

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
const NOTE = "M0 0V-6.5c.6 1.8 3 1.8 2.4 4.4C2.2-3.6 1-4.2 0-4.4V0a1.5 1.1 -20 1 1 0-.3z";
const STRUMS_MS = [1200, 2600, 4000];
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
   */
  start(landed, cards, layout) {
    const opening = landed.then(async () => {
      const current = layout();
      if (this.opening !== opening || !current) return;
      playSound("win");
      if (motionIsReduced()) return;
      this.#formHarp(cards, current);
      await sleep(OPENING_MS);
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
      const timing = { delay: at * GAP_MS, duration };
      const layer = 2 * cards.length - at;
      this.#animations.push(
        card.body.animate(path, timing),
        card.element.animate({ zIndex: [layer, layer] }, timing),
      );
    }
  }

  /**
   * Add the strings and the notes that fly off them.
   * Returns the invisible path along which the cards line up.
   * @type {(left: number, top: number, unit: number) => SVGPathElement}
   */
  #addStrings(left, top, unit) {
    const parts = STRINGS.map(
      ([x, from, to]) =>
        `<path class="string" d="M${x} ${from}V${to}"/>` +
        `<g transform="translate(${x} ${(from + to) / 2})"><path class="note" d="${NOTE}"/></g>`,
    );
    const viewBox = `0 0 ${BOX.width} ${BOX.height}`;
    const svg = drawing(viewBox, `<defs><path d="${FRAME}"/></defs>${parts.join("")}`);
    svg.classList.add("board-strings");
    svg.style.left = `${left}px`;
    svg.style.top = `${top}px`;
    svg.style.width = `${BOX.width * unit}px`;
    this.#surface.append(svg);
    this.#strings = svg;
    const fade = { opacity: [0, 0, 1, 1, 0, 0], offset: [0, 0.1, 0.2, 0.8, 0.87, 1] };
    const glow = svg.animate(fade, WHOLE_MS);
    glow.onfinish = () => svg.remove();
    this.#animations.push(glow, ...STRUMS_MS.flatMap((start) => strum(svg, start)));
    return svg.querySelectorAll("path")[0];
  }
}

/** @type {(harp: Element, start: number) => Animation[]} */
function strum(harp, start) {
  const shiver = [0, 1.1, -0.9, 0.7, -0.5, 0.3, -0.2, 0].map((x) => `${x}px`);
  const strings = [...harp.querySelectorAll(".string")].map((string, at) =>
    string.animate({ translate: shiver }, { delay: start + at * 70, duration: 650 }),
  );
  const notes = [...harp.querySelectorAll(".note")].map((note, at) => {
    const drift = `${(at % 2 ? 1 : -1) * (38 + at * 2)}px ${-12 - ((at * 13) % 34)}px`;
    const flight = { translate: ["0 0", drift], opacity: [0, 1, 1, 0] };
    return note.animate(flight, { delay: start + at * 70, duration: 1900, easing: "ease-out" });
  });
  return [...strings, ...notes];
}
