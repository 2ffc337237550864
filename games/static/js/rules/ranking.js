/** The order of scores. It mirrors `Score.order` in games/core/plays/scores.py. */

/** @import { Score } from "../net/types.js" */
/** @typedef {{ best: Score, progress: number, ended?: boolean }} Standing */

/**
 * Negative if `a` ranks above `b`: most cards home, then fewest face down, then earliest.
 * @param {Score} a
 * @param {Score} b
 */
export const compare = (a, b) => b.home - a.home || a.down - b.down || a.time_ms - b.time_ms;

/**
 * The order in which racers are shown while they race: by how near each is to a win. Whoever has
 * stopped behind another can no longer win, and comes after those who can.
 * @param {Standing[]} all
 * @returns {(a: Standing, b: Standing) => number}
 */
export function leadAmong(all) {
  /** @param {Standing} one */
  const nearness = ({ best, progress, ended }) =>
    ended && progress < 100 && all.some((other) => compare(other.best, best) < 0) ? -1 : progress;
  return (a, b) => nearness(b) - nearness(a) || compare(a.best, b.best);
}
