/** @import { Player, Racer } from "../net/types.js" */
/** @import { Screen, Tree } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */

import { listed } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { el } from "../ui/screen.js";
import { seriesText } from "./result-text.js";

export const MOST_SEATS = 8;

/**
 * The seats, and what the visitor can do before the start.
 * @type {(model: RaceModel) => Screen}
 */
export function waitingRoom(model) {
  const { race, mine, me } = model;
  const waiting = race.state === "waiting";
  if (!waiting && race.state !== "cancelled") return { "waiting-room": false };
  const free = race.seats - race.racers.length;
  const hosting = waiting && Boolean(mine) && me?.id === race.host;
  const open = free - race.invited.length;
  const invited = race.invited.some(({ id }) => id === me?.id);
  const belongs = race.seats < MOST_SEATS && race.sitting_out.some(({ id }) => id === me?.id);
  const mayJoin = waiting && !mine && (open > 0 || invited || belongs);

  const rows = race.racers.map((racer) => takenSeat(model, racer, hosting));
  for (const player of race.invited) {
    // Translators: A seat in a rematch.
    const text = gettext("Kept for %(name)s", { name: labelled(player) });
    rows.push(emptySeat(text, hosting && removal(player)));
  }
  if (waiting && open > 0)
    rows.push(emptySeat(ngettext("%(count)s free seat", "%(count)s free seats", open)));

  const needsRivals = hosting && open > 0 && !race.by_invitation;
  const hasGhost = race.racers.some(({ player }) => player.ghost);
  // Translators: "count" is the number of seats.
  const title = ngettext("A race for %(count)s", "A race for %(count)s", race.seats);
  // Translators: "count" is the number of racers seated so far.
  const start = ngettext("Start with %(count)s", "Start with %(count)s", race.racers.length);
  return {
    "waiting-room": true,
    "waiting-title": race.round > 1 ? pgettext("noun", "Rematch") : title,
    "waiting-status": statusOf(model, mayJoin, open > 0),
    "waiting-series": seriesText(model),
    seats: rows,
    join: mayJoin,
    invitation: waiting && !race.by_invitation && (race.round === 1 || open > 0),
    "send-link": { shown: needsRivals, class: "button primary" },
    bots: hosting && open > 0,
    "add-seat": hosting && race.seats < MOST_SEATS && !hasGhost,
    listing: hosting && race.round === 1,
    "listing-switch": { checked: race.listed },
    "waiting-exit": !waiting,
    ready: {
      shown: waiting && Boolean(mine),
      text: mine?.ready ? pgettext("button", "Not ready") : pgettext("button", "Ready"),
      class: mine?.ready || needsRivals ? "button" : "button primary",
    },
    leave: waiting && Boolean(mine),
    start: { shown: hosting && free > 0 && race.racers.length > 1, text: start },
  };
}

/**
 * @param {RaceModel} model
 * @param {boolean} mayJoin
 * @param {boolean} hasRoom Whether a seat is neither taken nor kept.
 */
function statusOf({ race, mine }, mayJoin, hasRoom) {
  if (race.state === "cancelled") return gettext("This race was called off before it began.");
  const host = race.racers.find(({ player }) => player.id === race.host)?.player;
  if (mayJoin && host)
    return gettext("%(name)s invites you to race on the same deal.", { name: labelled(host) });
  if (!mine)
    return race.invited.length
      ? gettext("The seats are kept for the last race's racers. The host can make room for you.")
      : gettext("The seats are taken. You will see every board once the race begins.");
  if (hasRoom && race.sitting_out.length && race.racers.length === 1 && !race.invited.length)
    return gettext("Nobody from the last race is coming. You can invite someone else, or leave.");
  if (hasRoom && host === mine.player) return gettext("Send the link to whoever you want to race.");
  if (!mine.ready) return gettext("Say when you are ready.");
  if (race.invited.length)
    return gettext("Waiting for %(names)s.", { names: listed(race.invited.map(labelled)) });
  return hasRoom
    ? gettext("The countdown starts when every seat is taken and ready.")
    : gettext("The countdown starts when everyone is ready.");
}

/**
 * @param {RaceModel} model
 * @param {Racer} racer
 * @param {boolean} hosting
 */
function takenSeat(model, racer, hosting) {
  const [{ mine, race }, { player, ready, away }] = [model, racer];
  const readiness = ready ? pgettext("a racer is", "Ready") : pgettext("a racer is", "Not ready");
  return el(
    "li",
    { "data-key": player.id },
    seatName(model, racer),
    player.id === race.host && el("span", { class: "tag" }, pgettext("a racer is", "Host")),
    away && racer !== mine && el("span", { class: "tag" }, pgettext("a racer is", "Away")),
    el("span", { class: ready ? "tag good" : "tag" }, readiness),
    hosting && racer !== mine && removal(player),
  );
}

/** @type {(model: RaceModel, racer: Racer) => Tree} */
export function seatName({ mine }, racer) {
  const name = nameTag(racer.player);
  if (racer === mine) name.children.push(el("span", { class: "soft" }, " ", gettext("(you)")));
  return name;
}

/** @param {Player} player */
export function removal(player) {
  const label = gettext("Remove %(name)s", { name: labelled(player) });
  const purpose = { "data-action": "unseat", "data-key": player.id, "aria-label": label };
  return el("button", { class: "button plain", ...purpose }, "✕");
}

/**
 * @param {string} text
 * @param {Tree | false} [button]
 */
function emptySeat(text, button = false) {
  return el("li", { class: "free" }, el("span", { class: "name" }, text), button);
}
