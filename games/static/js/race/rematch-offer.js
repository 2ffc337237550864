// What a finished race's page says and offers about its rematch.

/** @import { Race } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { showAction } from "../ui/actions.js";
import { find, findAll, setText } from "../ui/dom.js";
import { listed } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { labelled } from "../ui/names.js";

/**
 * @typedef {object} Offer
 * @property {string} text
 * @property {string} [accept] The label of the button that takes a seat.
 * @property {string} [visit] The label of the link that only opens the rematch.
 * @property {boolean} [canDecline]
 * @property {boolean} [unattended] Whether everyone in it has left, so that it must not start.
 */

/** @type {(model: RaceModel, rematch: Race | null) => Offer} */
export function offerOf({ race, mine, me }, rematch) {
  const canAsk = mine && !race.racers.some(({ player }) => player.ghost);
  if (!rematch || rematch.state === "cancelled") {
    const text = rematch ? gettext("The rematch was called off.") : "";
    return { text, accept: canAsk ? pgettext("button", "Rematch") : undefined };
  }
  const visit = gettext("Go to the rematch");
  if (rematch.racers.some(({ player }) => player.id === me?.id))
    return { text: gettext("You have a seat in the rematch."), visit };
  if (rematch.state !== "waiting") return { text: gettext("The rematch has begun."), visit };
  const isInvited = rematch.invited.some(({ id }) => id === me?.id);
  if (!isInvited) {
    const belongs = rematch.sitting_out.some(({ id }) => id === me?.id);
    const text = gettext("A rematch is about to begin.");
    return belongs ? { text, accept: gettext("Join the rematch") } : { text, visit };
  }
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

/** @type {(model: RaceModel, rematch: Race | null) => void} */
export function drawOffer(model, rematch) {
  const { race, me } = model;
  const { text, accept, visit, canDecline = false } = offerOf(model, rematch);
  if (text && text !== find("[data-offer]").textContent) announce(text);
  for (const place of findAll("[data-offer]")) setText(place, text);
  // With the result closed, a notice on the board carries the offer.
  find("#offer").hidden = !canDecline;
  showAction("rematch", Boolean(accept));
  for (const button of findAll("[data-action=rematch]"))
    if (button.ariaBusy !== "true") setText(button, accept ?? "");
  showAction("decline", canDecline);
  const isHost = race.host === me?.id;
  showAction("arrange-rematch", Boolean(accept) && isHost);
  const link = find("#next-race", HTMLAnchorElement);
  link.hidden = !visit;
  link.href = `/races/${rematch?.id}`;
}
