/** How the cards of one place lie: stacked, fanned, or spread down a pile and squeezed to fit. */

/** @import { Layout, Point } from "./layout.js" */
/** @import { View } from "../rules/view.js" */

import { RANKS, rankOf, suitOf, UNKNOWN } from "../rules/cards.js";
import { facesAt, indexOf, isPile, STOCK, WASTE } from "../rules/view.js";
import { clamp } from "./layout.js";

/**
 * One card of a place. `face` is null if it lies face down, or deep in the waste.
 * A `buried` card is wholly covered.
 * @typedef {{face: string | null, buried: boolean}} Slot
 */

/**
 * Where a card lies. `width` and `height` are its uncovered part, `length` is its whole height
 * (less than a card's at the foot of a very long pile), and `strip` scales its rank and suit.
 * @typedef {Point & {width: number, height: number, length: number, strip: number, hidden: boolean}} Spot
 */

/** In card widths: what a rank and suit take with and without a margin, and the steps with room. */
const STEPS = {
  large: { strip: 0.6, ink: 0.54, up: 0.72, down: 0.2 },
  bold: { strip: 0.48, ink: 0.42, up: 0.6, down: 0.2 },
  pips: { strip: 0.3, ink: 0.23, up: 0.32, down: 0.115 },
};
/** In pixels. Rather than overlap cards more than this, the top card is cut short. */
const READABLE_STEP = 14;
const CARDS_PER_STOCK_LAYER = 12;

/** @type {(count: number, face: string | null, buried: boolean) => Slot[]} */
const slots = (count, face, buried) => Array(Math.max(0, count)).fill({ face, buried });

/**
 * Every card of a place, bottom to top, including those that a view only counts.
 * @type {(view: View, place: string) => Slot[]}
 */
export function slotsAt(view, place) {
  if (place === STOCK) return slots(view.stock, null, false);
  const showing = facesAt(view, place).map((face) => ({ face, buried: false }));
  if (isPile(place)) return [...slots(view.tableau[indexOf(place)].down, null, false), ...showing];
  if (place === WASTE) return [...slots(view.waste.count - showing.length, null, true), ...showing];
  const top = showing[0]?.face ?? UNKNOWN;
  const lower = [...RANKS.slice(0, Math.max(0, rankOf(top) - 1))];
  return [...lower.map((rank) => ({ face: rank + suitOf(top), buried: true })), ...showing];
}

/** @type {(layout: Layout, place: string, origin: Point, cards: Slot[]) => Spot[]} */
export function spread(layout, place, origin, cards) {
  const { cardWidth: width, cardHeight: height } = layout;
  const whole = { ...origin, width, height, length: height, strip: 1, hidden: false };
  if (isPile(place)) return spreadPile(layout, whole, cards);
  if (place === WASTE) return fanWaste(layout, whole, cards);
  if (place !== STOCK) return cards.map(() => whole);
  return cards.map((_, index) => {
    const rise = Math.floor(index / CARDS_PER_STOCK_LAYER) * width * 0.011;
    const hidden = index % CARDS_PER_STOCK_LAYER > 0 && index < cards.length - 1;
    return { ...whole, x: whole.x - rise, y: whole.y - rise, hidden };
  });
}

/** @type {(layout: Layout, whole: Spot, cards: Slot[]) => Spot[]} */
function fanWaste({ fan }, whole, cards) {
  const buried = cards.filter((card) => card.buried).length;
  return cards.map((_, index) => {
    const step = Math.max(0, index - buried);
    const spot = { ...whole, x: whole.x + step * fan.x, y: whole.y + step * fan.y };
    if (index === cards.length - 1) return spot;
    return {
      ...spot,
      width: fan.x / whole.scale || whole.width,
      height: fan.y || whole.height,
      hidden: index < buried - 3,
    };
  });
}

/**
 * A pile gives up room in this order: the gaps between face-down cards, the space around each
 * rank and suit, their size, and last the foot of the top card.
 * @type {(layout: Layout, whole: Spot, cards: Slot[]) => Spot[]}
 */
function spreadPile({ print, cardWidth, cardHeight, floor }, whole, cards) {
  const steps = STEPS[print];
  const strip = steps.strip * cardWidth;
  const downs = cards.filter((card) => !card.face).length;
  const covered = Math.max(0, cards.length - downs - 1);
  const room = floor - whole.y;
  const spare = room - cardHeight - covered * strip;
  const downStep = clamp(spare / (downs || 1), cardWidth * 0.045, cardWidth * steps.down);
  const roomUp = room - downs * downStep;
  const withWholeTop = (roomUp - cardHeight) / (covered || 1);
  const withShortTop = Math.min(READABLE_STEP, strip, roomUp / (covered + 1.4));
  const upStep = clamp(withWholeTop, withShortTop, cardWidth * steps.up);

  /** @param {number} index */
  const top = (index) =>
    whole.y + Math.round(Math.min(index, downs) * downStep + Math.max(0, index - downs) * upStep);
  return cards.map((_, index) => {
    const y = top(index);
    const length = Math.min(cardHeight, Math.round(floor - y));
    const height = index < cards.length - 1 ? top(index + 1) - y : length;
    const shrunk = index < cards.length - 1 ? upStep : length;
    // Below 1, the style sheet also moves the rank and suit up into their margin.
    const scale = shrunk < strip ? Math.min(0.99, shrunk / (steps.ink * cardWidth)) : 1;
    return { ...whole, y, height, length, strip: scale };
  });
}
