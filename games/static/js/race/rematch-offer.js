// What a finished race's page says and offers about its rematch.

/** @import { Race } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */

import { listed } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { ifAny, linkTo } from "../ui/screen.js";

/**
 * @typedef {object} Offer
 * @property {string} text
 * @property {string} [accept] The label of the button that takes a seat.
 * @property {string} [visit] The path of the rematch, for one who can only open it.
 * @property {boolean} [canDecline]
 * @property {boolean} [unattended] Whether everyone in it has left, so that it must not start.
 */

/** @type {(model: RaceModel, rematch: Race | null) => Offer} */
export function offerOf({ race, mine, me }, rematch) {
  const canAsk = mine && race.racers.length > 1 && !race.racers.some(({ player }) => player.ghost);
  if (!rematch || rematch.state === "cancelled")
    return { text: "", accept: canAsk ? rematchLabel(race) : undefined };
  const visit = `/races/${rematch.id}`;
  if (rematch.state === "finished") return { text: "", visit };
  const seat = rematch.racers.find(({ player }) => player.id === me?.id);
  if (seat && race.start === "any_time")
    return seat.starts_at
      ? { text: "", visit }
      : { text: gettext("The next race is waiting for you."), accept: gettext("Play my turn") };
  if (seat) return { text: gettext("You have a seat in the rematch."), visit };
  if (rematch.state !== "waiting") return { text: gettext("The rematch has begun."), visit };
  if (!rematch.invited.some(({ id }) => id === me?.id))
    return rematch.sitting_out.some(({ id }) => id === me?.id)
      ? { text: gettext("You are sitting the rematch out."), accept: gettext("Join the rematch") }
      : { text: gettext("A rematch is about to begin."), visit };
  const here = rematch.racers.filter(({ player, away }) => !away && !player.naming?.strength);
  if (!here.length) {
    const text = gettext("A rematch was offered, but nobody is waiting there now.");
    return { text, accept: gettext("Wait for them"), canDecline: true, unattended: true };
  }
  const names = listed(here.map(({ player }) => labelled(player)));
  const text = ngettext("%(names)s offers a rematch.", "%(names)s offer a rematch.", here.length, {
    names,
  });
  return { text, accept: gettext("Accept the rematch"), canDecline: true };
}

/** @param {Race} race */
function rematchLabel({ rated, start }) {
  if (rated) return gettext("Unrated rematch");
  return start === "any_time" ? gettext("Play a rematch now") : pgettext("button", "Rematch");
}

/** @type {(model: RaceModel, rematch: Race | null) => Screen} */
export function rematchOffer(model, rematch) {
  const { text, accept, visit, canDecline = false } = offerOf(model, rematch);
  return {
    "offer-text": { ...ifAny(text), say: text },
    // With the result closed, a notice on the board carries the offer.
    offer: canDecline,
    rematch: ifAny(accept),
    decline: canDecline,
    "arrange-rematch": Boolean(accept) && model.race.host === model.me?.id && !model.race.closes_at,
    "next-race": linkTo(visit),
  };
}
