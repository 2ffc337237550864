/** Fills in a view's unknown cards from earlier or later views, and checks a prediction. */

/** @import { View } from "../rules/view.js" */

import { UNKNOWN } from "../rules/cards.js";

/**
 * The face of the waste's card at `depth` from the bottom, if the view shows it.
 * @type {(view: View, depth: number) => string}
 */
const wasteFace = ({ waste }, depth) =>
  waste.top[depth - waste.count + waste.top.length] ?? UNKNOWN;

/**
 * The whole waste, bottom to top, as far as earlier views showed it.
 * @param {View} view
 * @param {{before: View | null}[]} steps The moves that led to `view`.
 */
export function knownWaste(view, steps) {
  const faces = Array.from({ length: view.waste.count }, (_, depth) => wasteFace(view, depth));
  let untouched = faces.length;
  for (let at = steps.length - 1; at >= 0 && untouched; at -= 1) {
    const { before } = steps[at];
    if (!before) break;
    untouched = Math.min(untouched, before.waste.count);
    for (let depth = 0; depth < untouched; depth += 1) {
      if (faces[depth] === UNKNOWN) faces[depth] = wasteFace(before, depth);
    }
  }
  return faces;
}

/**
 * The stock in drawing order, if a redeal keeps the order and earlier views showed the waste.
 * @type {(view: View, steps: {before: View | null}[]) => string[]}
 */
export function knownStock({ stock }, steps) {
  const redeal = steps.findLastIndex(({ before }) => !before?.stock);
  const before = steps[redeal]?.before;
  if (!stock || !before) return Array(stock).fill(UNKNOWN);
  return knownWaste(before, steps.slice(0, redeal)).slice(-stock);
}

/**
 * `view`, with its unknown cards named by the view one move later. An unknown card cannot have
 * been moved, so it is still in its place there.
 * @type {(view: View, next: View) => View}
 */
export function nameFromNext(view, next) {
  const tableau = view.tableau.map(({ down, up }, pile) => {
    const later = next.tableau[pile];
    const named = up.map((face, at) =>
      face === UNKNOWN ? (later.up[down + at - later.down] ?? UNKNOWN) : face,
    );
    return { down, up: named };
  });
  const { count, top } = view.waste;
  const named = top.map((face, at) =>
    face === UNKNOWN ? wasteFace(next, count - top.length + at) : face,
  );
  return { ...view, tableau, waste: { count, top: named } };
}

/**
 * Whether `actual` is the view that was predicted, whatever the unknown cards turned out to be.
 * @type {(predicted: View, actual: View) => boolean}
 */
export function matchesPrediction(predicted, actual) {
  const [ours, theirs] = [predicted, actual].map((view) => [
    view.stock,
    view.waste.count,
    ...view.waste.top,
    ...view.foundations,
    ...view.tableau.flatMap(({ down, up }) => [down, up.length, ...up]),
  ]);
  return (
    ours.length === theirs.length &&
    ours.every((item, at) => item === UNKNOWN || item === theirs[at])
  );
}
