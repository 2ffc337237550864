import { api, signIn } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { onAction } from "../ui/actions.js";
import { pageData, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { gettext, locale } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { keepFresh } from "../ui/refresh.js";

const REFRESH_EVERY_MS = 1500;
const TIME_OF_DAY = new Intl.DateTimeFormat(locale, {
  hour: "numeric",
  minute: "2-digit",
});

/** @type {{ now: string, leaderboard: string, rolls_over: boolean }} */
const { now, leaderboard, rolls_over: rollsOver } = pageData();
const nextDeal = document.getElementById("next-deal");
const markStale = keepFresh(() => REFRESH_EVERY_MS);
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
new LiveSocket(`/leaderboards/${leaderboard}`, {
  onFrame: ({ type }) => type === "leaderboard" && markStale(),
});
if (nextDeal) {
  drawCountdown(nextDeal);
  setInterval(() => drawCountdown(nextDeal), 250);
}
