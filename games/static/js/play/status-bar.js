// The clock and the connection indicator at the top of a game page.

import { find, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

const URGENT_MS = 30_000;
const TENTHS_MS = 10_000;
const OFFLINE_AFTER_MS = 1200;

let offlineTimer = 0;

function showOffline() {
  find("#offline").hidden = false;
}

/** @param {number} ms */
export function showElapsed(ms) {
  setText(find("#clock"), clockText(ms));
}

/**
 * Rounds down, so that the clock never shows more time than is left.
 * @param {number} ms
 * @param {boolean} running
 */
export function showRemaining(ms, running) {
  const clock = find("#clock");
  setText(clock, clockText(ms, { tenths: running && ms < TENTHS_MS }));
  clock.toggleAttribute("data-urgent", running && ms < URGENT_MS);
}

/** @param {boolean} live */
export function showConnection(live) {
  const light = find("#connection");
  const wasOffline = light.dataset.state === "offline";
  light.dataset.state = live ? "live" : "offline";
  setText(light, live ? pgettext("connection", "Online") : pgettext("connection", "Offline"));
  // The notice takes room from the board, so a brief drop does not bring it up.
  if (live) clearTimeout(offlineTimer);
  if (live) find("#offline").hidden = true;
  else if (!wasOffline) offlineTimer = setTimeout(showOffline, OFFLINE_AFTER_MS);
  if (live && wasOffline) announce(gettext("Connected again."));
  if (!live && !wasOffline) announce(gettext("The connection is lost. Reconnecting."));
}

/**
 * Calls `draw` now, and then often enough for a clock.
 * @param {() => void} draw
 */
export function keepDrawing(draw) {
  draw();
  setInterval(draw, 100);
  document.addEventListener("visibilitychange", draw);
}
