/** @import { Player, Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { showAction } from "../ui/actions.js";
import { find, make, setText } from "../ui/dom.js";
import { listed } from "../ui/format.js";
import { labelled, nameTag } from "../ui/names.js";
import { replaceKeepingFocus } from "../ui/refresh.js";
import { seriesText } from "./verdict.js";

/**
 * Draws the seats, and what the visitor can do before the start.
 * @param {RaceModel} model
 */
export function drawWaitingRoom(model) {
  const { race, mine, me } = model;
  const waiting = race.state === "waiting";
  const free = race.seats - race.racers.length;
  const hosting = waiting && Boolean(mine) && me?.id === race.host;
  const mayJoin =
    waiting &&
    !mine &&
    free > 0 &&
    (race.round === 1 || race.invited.some(({ id }) => id === me?.id));

  setText(find("#waiting-status"), statusOf(model, mayJoin));
  setText(find("#waiting-series"), seriesText(model));
  const rows = race.racers.map((racer) => takenSeat(model, racer, hosting));
  for (let seat = 0; waiting && seat < free; seat += 1) rows.push(freeSeat(race.invited[seat]));
  replaceKeepingFocus(find("#seats"), rows);

  find("#join").hidden = !mayJoin;
  find("#invitation").hidden = !waiting || race.round > 1;
  find("#bots").hidden = !hosting || free === 0 || race.round > 1;
  find("#listing").hidden = !hosting;
  // Only on a change, or a report that crossed the host's click would flick the switch back.
  const listing = find("#listing input", HTMLInputElement);
  if (listing.defaultChecked !== race.listed)
    Object.assign(listing, { defaultChecked: race.listed, checked: race.listed });
  find("#waiting-exit").hidden = waiting;
  showAction("ready", waiting && Boolean(mine));
  showAction("leave", waiting && Boolean(mine));
  showAction("start", hosting && free > 0 && race.racers.length > 1);
  const ready = find('[data-action="ready"]');
  setText(ready, mine?.ready ? "Not ready" : "Ready");
  ready.classList.toggle("primary", !mine?.ready);
  setText(find('[data-action="start"]'), `Start with ${race.racers.length}`);
}

/**
 * @param {RaceModel} model
 * @param {boolean} mayJoin
 */
function statusOf({ race, mine }, mayJoin) {
  if (race.state === "cancelled") return "This race was called off before it began.";
  const host = race.racers.find(({ player }) => player.id === race.host)?.player;
  if (mayJoin && host) return `${labelled(host)} invites you to race on the same deal.`;
  if (!mine) return "The seats are taken. You will see every board once the race begins.";
  if (race.invited.length) return `Waiting for ${listed(race.invited.map(({ name }) => name))}.`;
  if (race.racers.length < race.seats) return "Send the link to whoever you want to race.";
  return mine.ready ? "The countdown starts when everyone is ready." : "Say when you are ready.";
}

/**
 * @param {RaceModel} model
 * @param {Racer} racer
 * @param {boolean} hosting
 */
function takenSeat({ mine }, racer, hosting) {
  const { player, ready, away } = racer;
  const name = nameTag(player, { guests: racer !== mine });
  if (racer === mine) name.append(make("span", { class: "soft" }, " (you)"));
  const removal = {
    class: "button plain small",
    "data-action": "unseat",
    "data-player": player.id,
    "aria-label": `Remove ${player.name}`,
  };
  return make(
    "li",
    {},
    name,
    away && racer !== mine && make("span", { class: "tag" }, "Away"),
    make("span", { class: ready ? "tag good" : "tag" }, ready ? "Ready" : "Not ready"),
    hosting && racer !== mine && make("button", removal, "✕"),
  );
}

/** @param {Player | undefined} keptFor */
function freeSeat(keptFor) {
  const text = keptFor ? `Kept for ${keptFor.name}` : "Free seat";
  return make("li", { class: "free" }, make("span", { class: "name" }, text));
}
