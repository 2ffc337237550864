/** @import { Player, Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { showAction } from "../ui/actions.js";
import { find, make, replaceKeepingFocus, setText } from "../ui/dom.js";
import { listed } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled, nameTag, shownName } from "../ui/names.js";
import { seriesText } from "./result-text.js";

const MOST_SEATS = 8;

/**
 * Draws the seats, and what the visitor can do before the start.
 * @param {RaceModel} model
 */
export function drawWaitingRoom(model) {
  const { race, mine, me } = model;
  const waiting = race.state === "waiting";
  const free = race.seats - race.racers.length;
  const hosting = waiting && Boolean(mine) && me?.id === race.host;
  const open = free - race.invited.length;
  const invited = race.invited.some(({ id }) => id === me?.id);
  const belongs = race.seats < MOST_SEATS && race.sitting_out.some(({ id }) => id === me?.id);
  const mayJoin = waiting && !mine && (open > 0 || invited || belongs);

  // Translators: "count" is the number of seats.
  const title = ngettext("A race for %(count)s", "A race for %(count)s", race.seats);
  setText(find("#waiting-title"), race.round > 1 ? pgettext("noun", "Rematch") : title);
  setText(find("#waiting-status"), statusOf(model, mayJoin, open > 0));
  setText(find("#waiting-series"), seriesText(model));
  const rows = race.racers.map((racer) => takenSeat(model, racer, hosting));
  for (const player of race.invited) {
    // Translators: A seat in a rematch.
    const text = gettext("Kept for %(name)s", { name: shownName(player) });
    rows.push(emptySeat(text, hosting && removal(player)));
  }
  if (waiting && open > 0)
    rows.push(emptySeat(ngettext("%(count)s free seat", "%(count)s free seats", open)));
  replaceKeepingFocus(find("#seats"), rows);

  find("#join").hidden = !mayJoin;
  find("#invitation").hidden = !waiting || race.by_invitation || (race.round > 1 && open === 0);
  find("#bots").hidden = !hosting || open === 0;
  const hasGhost = race.racers.some(({ player }) => player.ghost);
  showAction("add-seat", hosting && race.seats < MOST_SEATS && !hasGhost);
  find("#listing").hidden = !hosting || race.round > 1;
  // Update it only on a change. A report sent before the host's click would otherwise undo it.
  const listing = find("#listing input", HTMLInputElement);
  if (listing.defaultChecked !== race.listed)
    Object.assign(listing, { defaultChecked: race.listed, checked: race.listed });
  find("#waiting-exit").hidden = waiting;
  showAction("ready", waiting && Boolean(mine));
  showAction("leave", waiting && Boolean(mine));
  showAction("start", hosting && free > 0 && race.racers.length > 1);
  const ready = find('[data-action="ready"]');
  setText(ready, mine?.ready ? pgettext("button", "Not ready") : pgettext("button", "Ready"));
  ready.classList.toggle("primary", !mine?.ready);
  // Translators: "count" is the number of racers seated so far.
  const start = ngettext("Start with %(count)s", "Start with %(count)s", race.racers.length);
  setText(find('[data-action="start"]'), start);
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
    return gettext("Waiting for %(names)s.", { names: listed(race.invited.map(shownName)) });
  return hasRoom
    ? gettext("The countdown starts when every seat is taken and ready.")
    : gettext("The countdown starts when everyone is ready.");
}

/**
 * @param {RaceModel} model
 * @param {Racer} racer
 * @param {boolean} hosting
 */
function takenSeat({ mine, race }, racer, hosting) {
  const { player, ready, away } = racer;
  const name = nameTag(player);
  if (racer === mine) name.append(make("span", { class: "soft" }, " ", gettext("(you)")));
  const readiness = ready ? pgettext("a racer is", "Ready") : pgettext("a racer is", "Not ready");
  return make(
    "li",
    {},
    name,
    player.id === race.host && make("span", { class: "tag" }, pgettext("a racer is", "Host")),
    away && racer !== mine && make("span", { class: "tag" }, pgettext("a racer is", "Away")),
    make("span", { class: ready ? "tag good" : "tag" }, readiness),
    hosting && racer !== mine && removal(player),
  );
}

/** @param {Player} player */
function removal(player) {
  const label = gettext("Remove %(name)s", { name: shownName(player) });
  const purpose = { "data-action": "unseat", "data-player": player.id, "aria-label": label };
  return make("button", { class: "button plain small", ...purpose }, "✕");
}

/**
 * @param {string} text
 * @param {HTMLElement | false} [button]
 */
function emptySeat(text, button = false) {
  return make("li", { class: "free" }, make("span", { class: "name" }, text), button);
}
