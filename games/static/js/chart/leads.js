/** @import { Standing } from "../rules/ranking.js" */
/** @typedef {[time_ms: number, home: number, down: number, progress: number]} Point */
/** @typedef {{ name: string, points: Point[] }} Series */
/** @typedef {{ time: number, leader: number }} Lead */

import { compare, leadAmong } from "../rules/ranking.js";

/**
 * How a play stands after each of its points.
 * @param {Point[]} points
 */
export function standingsAlong(points) {
  /** @type {Standing[]} */
  const standings = [];
  for (const [time_ms, home, down, progress] of points) {
    const [now, before] = [{ time_ms, home, down }, standings.at(-1)?.best];
    standings.push({ best: before && compare(before, now) <= 0 ? before : now, progress });
  }
  return standings;
}

/**
 * Each time at which a new series took the outright lead, with that series' index.
 * @param {Series[]} series
 * @returns {Lead[]}
 */
export function leadChanges(series) {
  const events = series
    .flatMap(({ points }, index) =>
      standingsAlong(points).map((standing, at) => ({ time: points[at][0], standing, index })),
    )
    .sort((a, b) => a.time - b.time);
  const lead = leadAmong([]);
  /** @type {Map<number, Standing>} */
  const latest = new Map();
  /** @type {Lead[]} */
  const leads = [];
  for (const [position, { time, standing, index }] of events.entries()) {
    latest.set(index, standing);
    if (events[position + 1]?.time === time) continue;
    const [first, second] = [...latest].sort((a, b) => lead(a[1], b[1]));
    const outright = second && lead(first[1], second[1]) < 0;
    if (outright && first[0] !== leads.at(-1)?.leader) leads.push({ time, leader: first[0] });
  }
  return leads;
}
