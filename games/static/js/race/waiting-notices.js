// The notices that say who a race is still waiting for, and for how long.

/** @import { Screen } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */

import { clockText, listed } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { ifAny } from "../ui/screen.js";

const WARNING_MS = 30_000;

/** @type {(model: RaceModel, now: number) => Screen} */
export function waitingNotices(model, now) {
  if (model.race.state !== "running") return { absent: false, idle: false };
  const idle = idleText(model, now);
  return {
    absent: ifAny(absenceText(model, now)),
    idle: { ...ifAny(idle), say: idle, cue: idle && "warned" },
  };
}

/**
 * Says why there is no result yet, when all who are left in the race are away.
 * @type {(model: RaceModel, now: number) => string}
 */
function absenceText(model, now) {
  const { race, mine } = model;
  const left = race.racers.filter(({ end_reason }) => !end_reason);
  if (!left.length || !left.every((racer) => racer.stops_at && racer !== mine)) return "";
  const until = Math.max(...left.map((racer) => model.stopsAt(racer)));
  const names = listed(left.map(({ player }) => labelled(player)));
  return ngettext(
    "Waiting for %(names)s to come back: %(time)s",
    "Waiting for %(names)s to come back: %(time)s",
    left.length,
    { names, time: clockText(until - now) },
  );
}

/**
 * Warns everyone when the last racer is about to be stopped for not moving.
 * @type {(model: RaceModel, now: number) => string}
 */
function idleText(model, now) {
  const { race, mine } = model;
  const last = race.racers.find(({ end_reason }) => !end_reason);
  if (!race.idle_from || !race.idle_limit || !last || last.away) return "";
  const stopsAt = model.stopsAt(last);
  const isNear = stopsAt - now <= Math.min(WARNING_MS, race.idle_limit * 750);
  if (!isNear || stopsAt >= Date.parse(race.ends_at ?? "")) return "";
  const values = { name: labelled(last.player), time: clockText(stopsAt - now) };
  return last === mine
    ? gettext("Make a move within %(time)s, or you will be stopped.", values)
    : gettext("%(name)s will be stopped in %(time)s, unless they move.", values);
}
