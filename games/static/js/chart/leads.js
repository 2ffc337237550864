/** @typedef {[time_ms: number, home: number, down: number]} Point */
/** @typedef {{ name: string, points: Point[] }} Series */
/** @typedef {{ time: number, leader: number }} Lead */

import { compare as compareScores } from "../rules/ranking.js";

/** @param {Point} point */
export const scoreOf = ([time_ms, home, down]) => ({ time_ms, home, down });

/** @type {(a: Point, b: Point) => number} */
const compare = (a, b) => compareScores(scoreOf(a), scoreOf(b));

/**
 * The points that beat every earlier point.
 * @param {Point[]} points
 */
export function bests(points) {
  const kept = points.slice(0, 1);
  for (const point of points) if (compare(point, kept[kept.length - 1]) < 0) kept.push(point);
  return kept;
}

/**
 * Each time at which a new series took the outright lead, with that series' index.
 * @param {Series[]} series
 * @returns {Lead[]}
 */
export function leadChanges(series) {
  const gains = series
    .flatMap(({ points }, index) => bests(points).map((point) => ({ point, index })))
    .sort((a, b) => a.point[0] - b.point[0]);
  /** @type {Map<number, Point>} */
  const standing = new Map();
  /** @type {Lead[]} */
  const leads = [];
  for (const [position, { point, index }] of gains.entries()) {
    standing.set(index, point);
    if (gains[position + 1]?.point[0] === point[0]) continue;
    const [first, second] = [...standing].sort((a, b) => compare(a[1], b[1]));
    const outright = second && compare(first[1], second[1]) < 0;
    if (outright && first[0] !== leads.at(-1)?.leader)
      leads.push({ time: point[0], leader: first[0] });
  }
  return leads;
}
