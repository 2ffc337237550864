// A race at any time, as it is for one racer: it starts and ends with their own turn.

/** @import { Point } from "../chart/leads.js" */
/** @import { Race, Racer } from "../net/types.js" */
/** @typedef {Record<string, Point[]>} Courses By play, how its counts went. */

import { RaceModel } from "./model.js";

/**
 * During the visitor's turn, a race in which those who played before move at the pace that they did.
 * @type {(model: RaceModel, courses: Courses, now: number) => RaceModel}
 */
export function asLived(model, courses, now) {
  const { race, mine, me } = model;
  if (race.start !== "any_time" || race.state === "cancelled") return model;
  const start = Date.parse(mine?.starts_at ?? "");
  const after = (/** @type {number} */ ms) => (start ? new Date(start + ms).toISOString() : null);
  const clock = { starts_at: after(0), ends_at: after(race.time_limit * 1000) };
  if (race.state === "finished")
    return new RaceModel({ ...race, ...clock, finished_at: after(mine?.time_ms ?? 0) }, me);
  const isAboutToFinish = mine?.end_reason && model.isUnopposed;
  if (!start || (mine?.end_reason && !isAboutToFinish)) return withCounts(model, "waiting");

  const started = race.racers.filter(({ starts_at }) => starts_at);
  const racers = started.map((racer) => {
    const latest = { ...racer, ...model.countsOf(racer) };
    const isCaughtUp = racer === mine || mine?.end_reason || latest.time_ms <= now - start;
    if (isCaughtUp) return latest;
    const course = courses[racer.play] ?? [[0, race.start_home, racer.down, 0]];
    const [time_ms, home, down, progress] =
      course.findLast(([at]) => at <= now - start) ?? course[0];
    const counts = { time_ms, home, progress, prospect: null, best: { home, down, time_ms } };
    return { ...latest, ...counts, end_reason: null, stops_at: null };
  });
  return withCounts(model, now < start ? "countdown" : "running", racers, clock);
}

/**
 * @param {RaceModel} model
 * @param {Race["state"]} state
 * @param {(Racer & import("./model.js").Counts)[]} [racers]
 * @param {Partial<Race>} [clock]
 */
function withCounts(
  model,
  state,
  racers = model.race.racers.map((racer) => ({ ...racer, ...model.countsOf(racer) })),
  clock = {},
) {
  const lived = new RaceModel({ ...model.race, ...clock, state, racers, standings: [] }, model.me);
  for (const racer of racers) lived.receiveCounts(racer.play, racer);
  return lived;
}
