/** What a player means by a tap or a drop. */

/** @import { Rules, View } from "./view.js" */

import { KING, rankOf, runLength } from "./cards.js";
import { transferText } from "./moves.js";
import { foundationFor, predict } from "./predict.js";
import {
  facesAt,
  foundationsOf,
  HOME,
  indexOf,
  isFoundation,
  isPile,
  pilesOf,
  STOCK,
} from "./view.js";

/**
 * The cards picked up: the top `count` of `source`. A `loose` grip, such as a finger's, takes
 * however many of that pile's cards fit the target.
 * @typedef {{source: string, count: number, loose: boolean}} Grip
 */

/**
 * The most cards that could leave a place together.
 * @type {(rules: Rules, view: View, source: string) => number}
 */
export function longestMovable(rules, view, source) {
  const faces = facesAt(view, source);
  const run = runLength(faces);
  if (run <= 1) return run;
  const headedByKing = rankOf(faces[faces.length - run]) === KING;
  return isPile(source) && (rules.runs_move || headedByKing) ? run : 1;
}

/**
 * The move that puts the cards in hand on `target`. If none is legal, it is the one that was
 * tried, so that its refusal can be explained.
 * @type {(rules: Rules, view: View, grip: Grip, target: string) => string}
 */
export function dropMove(rules, view, { source, count, loose }, target) {
  const counts = loose ? [count, ...countdown(longestMovable(rules, view, source))] : [count];
  // A card dropped on the wrong foundation goes to the right one.
  const targets = isFoundation(target) && !isFoundation(source) ? [target, HOME] : [target];
  const moves = targets.flatMap((place) => counts.map((n) => transferText(source, place, n)));
  const tried = loose && isFoundation(target) ? transferText(source, target) : moves[0];
  return moves.find((move) => predict(rules, view, move).view) ?? tried;
}

/**
 * Every place that takes the cards in hand.
 * @type {(rules: Rules, view: View, grip: Grip) => string[]}
 */
export function targetsOf(rules, view, grip) {
  return [...foundationsOf(view), ...pilesOf(view)].filter((target) => {
    const move = dropMove(rules, view, grip, target);
    return !move.endsWith(HOME) && predict(rules, view, move).view;
  });
}

/**
 * The move that a tap makes, if any.
 * @param {Rules} rules
 * @param {View} view
 * @param {string} source
 * @param {number | null} count The tapped card, counted from the top; null for the whole pile.
 * @returns {string | null}
 */
export function tapMove(rules, view, source, count = null) {
  if (source === STOCK) return STOCK;
  const targets = isFoundation(source)
    ? following(foundationsOf(view), source)
    : [HOME, ...following(pilesOf(view), source)];
  const options = countdown(longestMovable(rules, view, source))
    .flatMap((n) => targets.map((target) => ({ n, target, move: transferText(source, target, n) })))
    .filter(({ move }) => predict(rules, view, move).view)
    .map((option) => ({ ...option, worth: worth(view, source, option.target, option.n) }))
    .filter((option) => option.worth > 0)
    .sort((a, b) => b.worth - a.worth);
  return (options.find(({ n }) => n === count) ?? options[0])?.move ?? null;
}

/**
 * How sensible a legal move is; 0 if it changes nothing.
 * @type {(view: View, source: string, target: string, count: number) => number}
 */
function worth(view, source, target, count) {
  if (isFoundation(target)) return 6;
  const faces = facesAt(view, source);
  const toEmpty = facesAt(view, target).length === 0;
  if (!isPile(source)) return toEmpty ? 3 : 5;
  if (count === runLength(faces)) {
    const wholePile = count === faces.length && !view.tableau[indexOf(source)].down;
    if (!toEmpty) return 5;
    return wholePile ? 0 : 3;
  }
  if (toEmpty) return 1;
  const freesCardForHome = foundationFor(view, faces[faces.length - count - 1]) >= 0;
  return freesCardForHome ? 4 : 2;
}

/**
 * The other places, starting after `source`, so that tapping again tries the next one.
 * @type {(places: string[], source: string) => string[]}
 */
function following(places, source) {
  const at = places.indexOf(source);
  return [...places.slice(at + 1), ...places.slice(0, Math.max(at, 0))];
}

/** @param {number} from */
const countdown = (from) => Array.from({ length: from }, (_, index) => from - index);
