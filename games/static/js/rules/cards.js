/** Card faces such as "TD", and how one may lie on another. */

export const RANKS = "A23456789TJQK";
export const ACE = 1;
export const KING = 13;
/** A face-up card whose face is withheld or not yet known. */
export const UNKNOWN = "??";

/** From 1 to 13, or 0 for an unknown face. @param {string} face */
export const rankOf = (face) => RANKS.indexOf(face[0]) + 1;

/** @param {string} face */
export const suitOf = (face) => face[1];

/** @param {string} face */
export const isRed = (face) => face[1] === "D" || face[1] === "H";

/**
 * Whether `face` may lie on `lower` in a pile.
 * @param {string} face
 * @param {string} lower
 */
export const buildsOn = (face, lower) =>
  face !== UNKNOWN && rankOf(face) + 1 === rankOf(lower) && isRed(face) !== isRed(lower);

/**
 * Whether `face` is the next card for a foundation that shows `top`.
 * @param {string} face
 * @param {string | null} top
 */
export const follows = (face, top) =>
  top ? suitOf(face) === suitOf(top) && rankOf(face) === rankOf(top) + 1 : rankOf(face) === ACE;

/** How many cards at the top descend in alternating colours. @param {string[]} faces */
export function runLength(faces) {
  let head = faces.length - 1;
  while (head > 0 && buildsOn(faces[head], faces[head - 1])) head -= 1;
  return faces.length - Math.max(head, 0);
}
