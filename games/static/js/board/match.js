/** Works out which card went where between two views, since views do not say. */

/** @import { Slot } from "./spread.js" */

import { UNKNOWN } from "../rules/cards.js";
import { STOCK } from "../rules/view.js";

/**
 * Give every wanted slot a card. Cards stay where they can; the rest are paired by face, so
 * that identical cards never swap places, and then in the order that the stock gives them out.
 * @template {{face: string | null}} Card
 * @param {Map<string, Card[]>} present
 * @param {Map<string, Slot[]>} wanted
 * @param {() => Card} create
 * @returns {{cards: Map<string, Card[]>, unused: Card[]}}
 */
export function matchCards(present, wanted, create) {
  /** @type {Map<string, Card[]>} */
  const cards = new Map();
  /** @type {Card[]} */
  const unused = [];
  /** @type {{face: string | null, into: Card[], index: number}[]} */
  const gaps = [];
  for (const [place, slots] of wanted) {
    const here = present.get(place) ?? [];
    const firstChange = here.findIndex((card, index) => !canStay(card.face, slots[index]));
    const into = here.slice(0, firstChange < 0 ? here.length : firstChange);
    const leaving = here.slice(into.length);
    const arriving = slots.map(({ face }, index) => ({ face, into, index })).slice(into.length);
    unused.push(...(place === STOCK ? leaving.reverse() : leaving));
    gaps.push(...(place === STOCK ? arriving.reverse() : arriving));
    cards.set(place, into);
  }
  for (const { face, into, index } of gaps) {
    const same = isKnown(face) ? unused.findIndex((card) => card.face === face) : -1;
    if (same >= 0) [into[index]] = unused.splice(same, 1);
  }
  for (const { into, index } of gaps) into[index] ??= unused.shift() ?? create();
  return { cards, unused };
}

/** @param {string | null} face */
const isKnown = (face) => face !== null && face !== UNKNOWN;

/** @type {(face: string | null, slot: Slot | undefined) => boolean} */
const canStay = (face, slot) =>
  slot !== undefined && (face === slot.face || !isKnown(face) || !isKnown(slot.face));
