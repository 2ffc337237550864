/** @import { PlaceFrame } from "../net/types.js" */
/** @import { PageData } from "../ui/dom.js" */

import { api, signIn } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { onAction } from "../ui/actions.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { clockText, ordinal } from "../ui/format.js";
import { gettext, locale, pgettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { showTable } from "../ui/refresh.js";
import { paint } from "../ui/screen.js";

const TIME_OF_DAY = new Intl.DateTimeFormat(locale, {
  hour: "numeric",
  minute: "2-digit",
});

/** @type {PageData & { socket: string, is_ranked: boolean, rolls_over: boolean }} */
const { now, me, socket, is_ranked: isRanked, rolls_over: rollsOver } = pageData();
const nextDeal = document.getElementById("next-deal");
let isLeaving = false;

/** @param {HTMLElement} line */
function drawCountdown(line) {
  const at = new Date(line.dataset.at ?? "");
  const left = at.getTime() - serverNow();
  const values = { wait: clockText(left), time: TIME_OF_DAY.format(at) };
  const text = gettext("The next deal opens in %(wait)s, at %(time)s your time.", values);
  // Translators: "Today" is the name of a tab on this page.
  setText(line, left > 0 ? text : gettext("A new deal has opened. It is under Today."));
  if (left <= 0 && rollsOver && !isLeaving) {
    isLeaving = true;
    // The wait is random, so that pages do not all reload at midnight.
    setTimeout(() => location.reload(), 1000 + Math.random() * 4000);
  }
}

/** @param {PlaceFrame} frame */
function showPlace({ place, total }) {
  const values = { place: ordinal(place), total: total.toLocaleString(locale) };
  // Translators: The place is an ordinal, such as 3rd.
  const ranked = gettext("You are %(place)s of %(total)s.", values);
  paint({ "own-place": isRanked ? ranked : gettext("You would be %(place)s.", values) });
  if (location.search.includes("following")) return;
  for (const cell of findAll(".pinned .place")) setText(cell, place.toLocaleString(locale));
}

setClock(now);
onAction("begin", async ({ dataset: { game = "" } }) => {
  await signIn();
  const { day } = await api("POST /daily/{game}/plays", { game });
  location.assign(`/daily/${game}/${day}/play`);
});
onAction("appeal", async ({ dataset: { play } }) => {
  await api("POST /reports", { play, reason: "other" });
  tell(gettext("A moderator will look at your attempt."));
});
const ownBar = findAll(".histogram li").findIndex((bar) => bar.matches(".own"));
new LiveSocket(socket, {
  isPatient: true,
  onFrame(frame) {
    if (frame.type === "place") showPlace(frame);
    if (frame.type !== "part") return;
    showTable(frame.id, frame.html, me?.id);
    const bar = findAll(".histogram li")[ownBar];
    if (!bar) return;
    Object.assign(bar, { className: "own", ariaCurrent: "true" });
    setText(find("span", HTMLElement, bar), pgettext("in place of the reader's name", "You"));
  },
});
if (nextDeal) {
  drawCountdown(nextDeal);
  setInterval(() => drawCountdown(nextDeal), 250);
}
