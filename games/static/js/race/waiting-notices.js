// The notices that say who a race is still waiting for, and for how long.

/** @import { RaceModel } from "./model.js" */

import { serverNow } from "../net/clock.js";
import { find, setText } from "../ui/dom.js";
import { clockText, listed } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { shownName } from "../ui/names.js";

const WARNING_MS = 30_000;

/**
 * Says why there is no result yet, when all who are left in the race are away.
 * @param {RaceModel} model
 */
export function drawAbsence({ race, mine }) {
  const left = race.racers.filter(({ end_reason }) => !end_reason);
  const allAway = left.length > 0 && left.every((racer) => racer.stops_at && racer !== mine);
  const notice = find("#absent");
  notice.hidden = race.state !== "running" || !allAway;
  if (notice.hidden) return;
  const last = Math.max(...left.map(({ stops_at }) => Date.parse(stops_at ?? "")));
  const until = Math.min(last, Date.parse(race.ends_at ?? ""));
  const names = listed(left.map(({ player }) => shownName(player)));
  const text = ngettext(
    "Waiting for %(names)s to come back: %(time)s",
    "Waiting for %(names)s to come back: %(time)s",
    left.length,
    { names, time: clockText(until - serverNow()) },
  );
  setText(notice, text);
}

/**
 * Warns everyone when the last racer is about to be stopped for not moving.
 * @param {RaceModel} model
 */
export function drawIdleWarning(model) {
  const { race, mine } = model;
  const notice = find("#idle");
  const last = race.racers.find(({ end_reason }) => !end_reason);
  let text = "";
  if (race.state === "running" && race.idle_from && race.idle_limit && last && !last.away) {
    const movedAt = Date.parse(race.starts_at ?? "") + model.countsOf(last).time_ms;
    const stopsAt = Math.max(Date.parse(race.idle_from), movedAt) + race.idle_limit * 1000;
    const left = stopsAt - serverNow();
    const values = { name: shownName(last.player), time: clockText(left) };
    const isNear = left <= Math.min(WARNING_MS, race.idle_limit * 750);
    if (isNear && stopsAt < Date.parse(race.ends_at ?? ""))
      text =
        last === mine
          ? gettext("Make a move within %(time)s, or you will be stopped.", values)
          : gettext("%(name)s will be stopped in %(time)s, unless they move.", values);
  }
  if (text && notice.hidden) announce(text);
  notice.hidden = !text;
  setText(notice, text);
}
