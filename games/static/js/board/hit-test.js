/**
 * Finds the place under a pointer, and the target of a drop. Both use the cards' resting places,
 * so that a moving card never takes a tap meant for the card under it.
 */

/** @import { Layout, Point } from "./layout.js" */
/** @import { Box, Pile } from "./pile.js" */

import { isFoundation, isPile, STOCK, WASTE } from "../rules/view.js";

/** @type {(box: Box, x: number, y: number) => number} */
const distanceTo = ({ left, top, right, bottom }, x, y) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

/**
 * The place nearest to a point, if it is within `margin` pixels.
 * @type {(piles: Iterable<Pile>, x: number, y: number, margin: number) => Pile | undefined}
 */
export function pileAt(piles, x, y, margin) {
  return [...piles]
    .filter(({ box }) => distanceTo(box, x, y) <= margin)
    .sort((a, b) => distanceTo(a.box, x, y) - distanceTo(b.box, x, y))[0];
}

/**
 * Where a dragged card would be dropped: the nearest legal target that it touches, or else the
 * place that it is over. A pile counts all the way down its column.
 * @param {Iterable<Pile>} piles
 * @param {Layout} layout
 * @param {Point} card
 * @param {string} source
 * @param {string[]} legal
 * @returns {string | undefined}
 */
export function dropTarget(piles, { cardWidth, cardHeight, floor }, card, source, legal) {
  const [x, y] = [card.x + cardWidth / 2, card.y + cardHeight / 2];
  const near = [...piles]
    .filter(({ place }) => place === source || (place !== STOCK && place !== WASTE))
    .map(({ place, box }) => {
      const zone = isPile(place) ? { ...box, bottom: Math.max(floor, box.bottom) } : box;
      return { place, distance: distanceTo(zone, x, y) };
    })
    .filter(({ distance }) => distance < cardWidth * 0.55)
    .sort((a, b) => a.distance - b.distance)
    .map(({ place }) => place);
  const [nearest] = near;
  if (!nearest || nearest === source) return undefined;
  // A drop on any foundation goes to the one that takes the card.
  const home = isFoundation(nearest) && !isFoundation(source) ? legal.find(isFoundation) : null;
  const touched = near.filter((place) => legal.includes(place));
  return (home ? touched.find(isFoundation) : touched[0]) ?? home ?? nearest;
}
