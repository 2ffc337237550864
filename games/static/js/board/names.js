/** Cards and places in words, for screen readers. */

/** @import { Rules, View } from "../rules/view.js" */

import { rankOf, suitOf, UNKNOWN } from "../rules/cards.js";
import { facesAt, indexOf, isFoundation, isPile, STOCK, WASTE } from "../rules/view.js";

export const HOW_TO_PLAY =
  "Arrow keys go from pile to pile, Enter makes a pile's best move, and Space picks up or puts " +
  "down. Question mark lists every key.";

/** @type {Record<string, string>} */
const WORDS = {
  A: "Ace",
  J: "Jack",
  Q: "Queen",
  K: "King",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** @param {string} face */
export const cardName = (face) =>
  face === UNKNOWN ? "hidden card" : `${WORDS[face[0]] ?? rankOf(face)} of ${WORDS[suitOf(face)]}`;

/** @param {string} place */
export function placeName(place) {
  if (place === STOCK) return "the stock";
  if (place === WASTE) return "the waste";
  return `${isFoundation(place) ? "foundation" : "pile"} ${indexOf(place) + 1}`;
}

/** @param {number} count */
const cards = (count) => `${count} ${count === 1 ? "card" : "cards"}`;

/** @param {string} place */
function title(place) {
  const name = placeName(place).replace("the ", "");
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * A place and all that shows there. The card in play comes first, so a listener can move on.
 * @type {(rules: Rules, view: View, place: string) => string}
 */
export function placeLabel(rules, view, place) {
  if (place === STOCK) {
    const redeal = rules.redeal !== "none" && view.waste.count ? ", redeal" : "";
    return `Stock: ${view.stock ? cards(view.stock) : `empty${redeal}`}`;
  }
  const [top, ...under] = facesAt(view, place).map(cardName).reverse();
  if (!top) return `${title(place)}: empty`;
  const down = isPile(place) ? view.tableau[indexOf(place)].down : 0;
  return [
    `${title(place)}: ${top}`,
    under.length ? `, on ${under.join(", ")}` : "",
    down ? `; ${down} face down` : "",
    place === WASTE ? `; ${cards(view.waste.count)}` : "",
  ].join("");
}

/**
 * The top card of each of some places, in one breath.
 * @type {(view: View, places: string[]) => string}
 */
export function topCards(view, places) {
  const tops = places.map((place) => {
    const top = facesAt(view, place).at(-1);
    return `${title(place)}: ${top ? cardName(top) : "empty"}.`;
  });
  return tops.join(" ");
}
