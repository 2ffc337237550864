import { api, signIn } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { onAction } from "../ui/actions.js";
import { pageData, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { refreshLiveParts } from "../ui/refresh.js";

const REFRESH_EVERY_MS = 1500;

const { now, leaderboard, rolls_over: rollsOver } = pageData();
const nextDeal = document.getElementById("next-deal");
let isStale = false;
let isLeaving = false;

async function keepFresh() {
  if (isStale && !document.hidden) {
    isStale = false;
    await refreshLiveParts().catch(() => {
      isStale = true;
    });
  }
  setTimeout(keepFresh, REFRESH_EVERY_MS);
}

/** @param {HTMLElement} line */
function drawCountdown(line) {
  const at = new Date(line.dataset.at ?? "");
  const left = at.getTime() - serverNow();
  const local = at.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const text = `The next deal opens in ${clockText(left)}, at ${local} your time.`;
  setText(line, left > 0 ? text : "A new deal has opened. It is under Today.");
  if (left <= 0 && rollsOver && !isLeaving) {
    isLeaving = true;
    // Spread out, so that midnight does not bring everyone at once.
    setTimeout(() => location.reload(), 1000 + Math.random() * 4000);
  }
}

setClock(now);
onAction("begin", async ({ dataset: { game } }) => {
  await signIn();
  const { day } = await api("POST", `/daily/${game}/plays`);
  location.assign(`/daily/${game}/${day}/play`);
});
new LiveSocket(`/leaderboards/${leaderboard}`, {
  onFrame: ({ type }) => {
    isStale ||= type === "leaderboard";
  },
});
keepFresh();
if (nextDeal) {
  drawCountdown(nextDeal);
  setInterval(() => drawCountdown(nextDeal), 250);
}
