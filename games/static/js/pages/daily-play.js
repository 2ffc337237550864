/** @import { StateFrame } from "../net/types.js" */

import { api } from "../net/api.js";
import { setClock, timeLeft } from "../net/clock.js";
import { showOutcome } from "../play/outcome.js";
import { showRecap } from "../play/recap.js";
import { Seat } from "../play/seat.js";
import { keepDrawing, showElapsed, showRemaining } from "../play/status-bar.js";
import { updateToolbar, wireToolbar } from "../play/toolbar.js";
import { enableAction, onAction, showAction } from "../ui/actions.js";
import { confirmed, confirmedRestart } from "../ui/dialogs.js";
import { find, pageData, setText } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

const { rules, play, day, me, now, voided } = pageData();
let concluded = false;

const seat = new Seat({
  rules,
  playId: play,
  undo: true,
  onFrame: (frame) => frame.type === "state" && frame.ended && conclude(frame),
  onChange: draw,
});

function draw() {
  const { home, ended, canUndo } = seat.table;
  updateToolbar(seat);
  enableAction("restart", canUndo);
  showAction("stop", !ended);
  setText(find("#home"), home);
  setText(find("#best"), Math.max(home, seat.state?.best.home ?? 0));
}

function drawClock() {
  const { state } = seat;
  if (state?.ended) showElapsed(state.best.time_ms);
  else if (state?.deadline) showRemaining(timeLeft(state.deadline), true);
}

/** @param {StateFrame} state */
async function conclude(state) {
  if (concluded) return;
  concluded = true;
  await seat.table.settled();
  showOutcome(state, { voided });
  showRecap(play);
  // The leaderboard is one click away, so a failure here is not reported.
  const { own, total } = await api("GET", `/daily/${rules.key}/${day}`).catch(() => ({}));
  if (!own) return;
  const place = ordinal(own.place);
  const unranked = me.guest || me.bot;
  // Translators: "place" is an ordinal such as 3rd, and "count" is the number of players.
  const ranked = ngettext(
    "You are %(place)s of %(count)s.",
    "You are %(place)s of %(count)s.",
    total,
    { place },
  );
  const text = unranked
    ? ngettext(
        "You would be %(place)s of %(count)s.",
        "You would be %(place)s of %(count)s.",
        total + 1,
        { place },
      )
    : ranked;
  setText(find("#final-place"), text);
  announce(text);
}

async function stop() {
  seat.requireConnection();
  const text = gettext("You keep your best score so far. There is no second attempt today.");
  const question = { title: gettext("Stop your attempt?"), text, yes: gettext("Stop") };
  if (await confirmed(question)) await seat.resign();
}

setClock(now);
wireToolbar(() => seat);
onAction("stop", stop);
onAction("restart", async () => (await confirmedRestart()) && seat.table.restart());
keepDrawing(drawClock);
