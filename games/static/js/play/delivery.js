// Tells the player which of their moves are still waiting to be stored, and which were lost.

import { find, findAll, setText } from "../ui/dom.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

/** @param {number} count */
export function showWaiting(count) {
  const text = ngettext("%(count)s move is waiting.", "%(count)s moves are waiting.", count);
  for (const place of findAll("[data-waiting-moves]")) setText(place, count ? text : "");
}

/** @param {{cause: string, count: number}} loss */
export function showLoss({ cause, count }) {
  const late = ngettext(
    "Your last move did not reach Harp before the game ended, so it does not count.",
    "Your last %(count)s moves did not reach Harp before the game ended, so they do not count.",
    count,
  );
  const elsewhere = gettext(
    "This game has moved on in another tab or on another device. The board shows where it stands now.",
  );
  const text = cause === "late" ? late : elsewhere;
  setText(find("#loss-text"), text);
  find("#loss").hidden = false;
  // The result's dialog is about to cover that notice.
  if (cause === "late") setText(find("#late-moves"), text);
  announce(text);
}

export function clearLoss() {
  find("#loss").hidden = true;
  setText(find("#late-moves"), "");
}
