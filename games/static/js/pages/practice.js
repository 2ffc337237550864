/** @import { StateFrame } from "../net/types.js" */

import { api, signIn } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { Aids } from "../play/aids.js";
import { keepDrawing, showConnection, showElapsed } from "../play/gauges.js";
import { Seat } from "../play/seat.js";
import { updateToolbar, wireToolbar } from "../play/toolbar.js";
import { enableAction, onAction, showAction } from "../ui/actions.js";
import { closeDialogs, confirmed, openDialog } from "../ui/dialogs.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";

const { rules, seed, me, now } = pageData();
const RETRY_MS = 3000;

/** @type {Seat | null} */
let seat = null;
const aids = new Aids();
let signedIn = Boolean(me);
let restarting = false;

/** Sits down at the visitor's unfinished play of this deal, or else at a new one. */
async function sit() {
  try {
    if (!signedIn) await signIn();
    signedIn = true;
    const play = await api("POST", "/plays", { game: rules.key, seed, resume: true });
    seat?.leave();
    closeDialogs();
    seat = new Seat({
      rules,
      playId: play.id,
      undo: true,
      onFrame: (frame) => frame.type === "state" && frame.ended && conclude(frame),
      onChange: draw,
      onRefused: () => location.reload(),
    });
    aids.begin(seat, play.assisted);
    find("#trouble").hidden = true;
    for (const link of findAll("[data-record]"))
      link.setAttribute("href", `/api/v1/plays/${play.id}/record`);
  } catch (error) {
    signedIn = false;
    showConnection(false);
    setText(find("#trouble"), error instanceof Error ? error.message : String(error));
    find("#trouble").hidden = false;
    setTimeout(sit, RETRY_MS);
  }
}

function draw() {
  if (!seat) return;
  const { home, moves, ended } = seat.table;
  updateToolbar(seat);
  enableAction("restart", moves > 0 || ended);
  showAction("stop", !ended);
  setText(find("#home"), home);
  setText(find("#moves"), moves);
}

function drawClock() {
  const state = seat?.state;
  if (!state) return;
  showElapsed(state.ended ? state.best.time_ms : serverNow() - Date.parse(state.started_at));
}

/** @type {string | null} */
let concluded = null;

/** @param {StateFrame} state */
async function conclude(state) {
  if (concluded === state.play) return;
  concluded = state.play;
  if (restarting) {
    restarting = false;
    return sit();
  }
  await seat?.table.settled();
  if (seat?.playId !== state.play) return;
  const won = state.status === "won";
  setText(find("#outcome-title"), won ? "You won!" : "Game over");
  find("#outcome .crest").hidden = !won;
  setText(find("#final-home"), state.best.home);
  setText(find("#final-time"), clockText(state.best.time_ms));
  setText(find("#final-moves"), state.seq);
  openDialog("outcome");
}

async function restart() {
  if (seat?.table.ended) return sit();
  const question = { title: "Restart?", text: "This deal begins again, on a new clock." };
  if (!(await confirmed({ ...question, yes: "Restart" }))) return;
  restarting = true;
  seat?.resign();
}

setClock(now);
wireToolbar(() => seat);
onAction("restart", restart);
onAction("stop", () => seat?.resign());
keepDrawing(drawClock);
sit();
