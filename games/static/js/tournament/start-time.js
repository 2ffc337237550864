// Choosing a tournament's start, and telling whether it is near.

/** @import { TournamentModel } from "./model.js" */

import { serverNow } from "../net/clock.js";
import { gettext } from "../ui/i18n.js";

const NEAR_MS = 15 * 60_000;

export function ownClockText() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return gettext("On your clock (%(zone)s). Everyone sees it on their own.", { zone });
}

/**
 * The browser would move a time that the clocks skip in spring on by an hour, and not say so.
 * @param {string} typed
 */
export function chosenMoment(typed) {
  const moment = new Date(typed);
  const onTheClock = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  if (!onTheClock.toISOString().startsWith(typed))
    throw new Error(gettext("The clocks skip that time. Choose another."));
  return moment.toISOString();
}

/** @param {TournamentModel} model */
export const isFarOff = ({ about }) => Date.parse(about.starts_at ?? "") > serverNow() + NEAR_MS;
