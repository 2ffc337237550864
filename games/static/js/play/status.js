// The clock and the connection light at the top of a game page.

/** @import { Part, Screen } from "../ui/screen.js" */
/** @typedef {{ state: "connecting" | "live" | "offline" | "back", since: number }} Connection */

import { clockText } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";

const URGENT_MS = 30_000;
const TENTHS_MS = 10_000;
/** The notice takes room from the board, so a brief drop does not bring it up. */
const OFFLINE_AFTER_MS = 1200;

/** @type {(ms: number) => Part} */
export const elapsed = (ms) => ({ text: clockText(ms), "data-urgent": false });

/** It rounds down, so it never shows more time than is left. @type {(ms: number, running: boolean) => Part} */
export const remaining = (ms, running) => ({
  text: clockText(ms, { tenths: running && ms < TENTHS_MS }),
  "data-urgent": running && ms < URGENT_MS,
});

/** @type {Connection} */
export const CONNECTING = { state: "connecting", since: 0 };

/** @type {(before: Connection, live: boolean, now: number) => Connection} */
export function connectionAfter(before, live, now) {
  if (before.state === "offline") return live ? { state: "back", since: now } : before;
  if (!live) return { state: "offline", since: now };
  return before.state === "connecting" ? { state: "live", since: now } : before;
}

/** @type {(connection: Connection, now: number) => Screen} */
export function connectionScreen({ state, since }, now) {
  if (state === "connecting") return {};
  const live = state !== "offline";
  return {
    connection: {
      text: live ? pgettext("connection", "Online") : pgettext("connection", "Offline"),
      "data-state": live ? "live" : "offline",
      say: live
        ? state === "back" && gettext("Connected again.")
        : gettext("The connection is lost. Reconnecting."),
    },
    offline: !live && now - since >= OFFLINE_AFTER_MS,
  };
}
