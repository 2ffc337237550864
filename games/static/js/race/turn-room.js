// What a race at any time shows before the visitor's turn, and after it until the result.

/** @import { Racer } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */

import { clockText, countTexts } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { localTimeText } from "../ui/local-time.js";
import { labelled } from "../ui/names.js";
import { el, ifAny } from "../ui/screen.js";
import { MOST_SEATS, removal, seatName, waitingRoom } from "./waiting-room.js";

/** @type {(model: RaceModel, offersPush: boolean) => Screen} */
export function turnRoom(model, offersPush) {
  const { race, mine, me } = model;
  if (race.state !== "waiting") return waitingRoom(model);
  const hasHost = !race.matched && !race.by_invitation;
  const free = race.seats - race.racers.length;
  const [hosting, mayJoin] = [hasHost && me?.id === race.host, hasHost && !mine && free > 0];
  const [isMyTurn, isDone] = [Boolean(mine) && !mine?.end_reason, Boolean(mine?.end_reason)];
  const rows = race.racers.map((racer) => {
    const note = noteOn(model, racer, isMyTurn || mayJoin);
    const tag = el("span", { class: racer.end_reason ? "tag good" : "tag" }, note);
    const mayRemove = hosting && racer !== mine && !racer.starts_at;
    const key = { "data-key": racer.player.id };
    return el("li", key, seatName(model, racer), tag, mayRemove && removal(racer.player));
  });
  const shares = hasHost && free > 0 && !mayJoin;
  const freeSeats = ngettext("%(count)s free seat", "%(count)s free seats", free);
  const until = localTimeText(race.closes_at ?? "");
  const title = race.matched ? gettext("Quick match, at any time") : gettext("A race at any time");
  return {
    ...waitingRoom(model),
    "waiting-title": isMyTurn && race.racers.length > 1 ? gettext("Your turn") : title,
    "waiting-status": statusOf(model, mayJoin, shares),
    closing: ifAny(gettext("Open until %(time)s.", { time: until })),
    seats: [
      ...rows,
      shares && el("li", { class: "free" }, el("span", { class: "name" }, freeSeats)),
    ],
    join: mayJoin,
    invitation: shares,
    bots: false,
    listing: false,
    "add-seat": hosting && race.seats < MOST_SEATS,
    ready: { shown: isMyTurn, text: gettext("Play my turn"), class: "button primary" },
    leave: isMyTurn && (hasHost || race.racers.every(({ starts_at }) => !starts_at)),
    start: {
      shown: hosting && free > 0 && race.racers.length > 1,
      text: gettext("Wait for nobody else"),
    },
    "send-link": {
      shown: shares || (isDone && !race.matched),
      class: isDone ? "button primary" : "button",
    },
    "play-another": isDone && race.matched,
    subscribe: isDone && offersPush,
  };
}

/** Scores are kept back from one who has yet to play, as they will race them. @type {(model: RaceModel, racer: Racer, isSecret: boolean) => string} */
function noteOn(model, racer, isSecret) {
  if (!racer.starts_at) return pgettext("a racer is", "Yet to play");
  if (!racer.end_reason) return pgettext("a racer is", "Playing now");
  if (isSecret) return pgettext("a racer", "Has played");
  const counts = model.countsOf(racer);
  return racer.end_reason === "won"
    ? gettext("Finished in %(time)s", { time: clockText(counts.best.time_ms) })
    : countTexts(counts, false)[0];
}

/** @type {(model: RaceModel, mayJoin: boolean, shares: boolean) => string} */
function statusOf(model, mayJoin, shares) {
  const { race, mine } = model;
  const name = labelled(race.racers[0].player);
  if (mayJoin)
    return gettext("%(name)s challenges you to the same deal. Play it when you like.", { name });
  if (!mine) return gettext("The cards stay secret until everyone has played.");
  if (race.matched && !mine.end_reason) return strangerText(model);
  if (race.by_invitation && race.racers.length === 1)
    return mine.end_reason
      ? gettext("Your invitation is sent. The result comes once they have played.")
      : gettext("Your invitation is sent. Play your turn now or later.");
  if (!mine.end_reason)
    return shares
      ? gettext("Send the link, and play your turn now or later. Everyone gets the same deal.")
      : gettext("Everyone plays the same deal when they like, on their own clock.");
  if (race.matched && race.racers.length === 1)
    return race.rated
      ? gettext("Your run is waiting for a rival. It is rated once they have played.")
      : gettext("Your run is waiting for a rival.");
  return shares
    ? gettext("Now send the link. The result comes once everyone has played.")
    : gettext("The result comes once everyone has played.");
}

/** Says that a quick match's rival is not here. @param {RaceModel} model */
export function strangerText({ rivals: [rival] }) {
  return rival
    ? gettext("%(name)s played this deal earlier, and you race their pace.", {
        name: labelled(rival.player),
      })
    : gettext("Nobody is here just now. You play first, and the next player races your run.");
}

/** The counts on show lag behind a rival who played before, so their result is told. @param {RaceModel} model */
export function paceText(model) {
  const rival = model.rivals.find(({ starts_at, end_reason }) => starts_at && end_reason);
  if (!rival || model.race.start !== "any_time") return "";
  const { home, time_ms } = model.countsOf(rival).best;
  const values = { name: labelled(rival.player), time: clockText(time_ms) };
  return rival.end_reason === "won"
    ? gettext("%(name)s finished in %(time)s. You see their pace.", values)
    : ngettext(
        "%(name)s brought %(count)s card home. You see their pace.",
        "%(name)s brought %(count)s cards home. You see their pace.",
        home,
        values,
      );
}
