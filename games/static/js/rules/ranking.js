/** The order of scores. It mirrors `Score.order` and `places` in games/core/plays/scores.py. */

/** @import { Score } from "../net/types.js" */

/**
 * Negative if `a` ranks above `b`: most cards home, then fewest face down, then earliest.
 * @param {Score} a
 * @param {Score} b
 */
export const compare = (a, b) => b.home - a.home || a.down - b.down || a.time_ms - b.time_ms;

/**
 * The place of each score. Exact ties share one.
 * @param {Score[]} scores
 */
export const places = (scores) =>
  scores.map((score) => 1 + scores.filter((other) => compare(other, score) < 0).length);
