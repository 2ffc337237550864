/** @import { StateFrame } from "../net/types.js" */

import { keepWaiting } from "../lobby/waiting-aside.js";
import { api, signIn } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { showMoves, showOutcome } from "../play/outcome.js";
import { showRecap } from "../play/recap.js";
import { Seat } from "../play/seat.js";
import { SolverHelp } from "../play/solver-help.js";
import { keepDrawing, showConnection, showElapsed } from "../play/status-bar.js";
import { updateToolbar, wireToolbar } from "../play/toolbar.js";
import { offerGuide, withdrawGuide } from "../teaching/offer.js";
import { enableAction, onAction, showAction } from "../ui/actions.js";
import { copy } from "../ui/clipboard.js";
import { closeDialogs, confirmed } from "../ui/dialogs.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";

const { rules, deal, me, now } = pageData();
/** The play that the address names, until it has been opened. */
let { play: asked } = pageData();
const RETRY_MS = 3000;

/** @type {Seat | null} */
let seat = null;
const solverHelp = new SolverHelp();
let signedIn = Boolean(me);
let restarting = false;
let listed = false;

/** Resumes the visitor's unfinished play of this deal, or starts a new one. */
async function sit() {
  try {
    if (!signedIn) await signIn();
    signedIn = true;
    const play = asked ?? (await api("POST", "/plays", { game: rules.key, ...deal, resume: true }));
    asked = null;
    if (seat) {
      closeDialogs();
      announce(gettext("The board is ready for your next move."));
    }
    seat?.leave();
    seat = new Seat({
      rules,
      playId: play.id,
      undo: true,
      onFrame: (frame) => frame.type === "state" && frame.ended && conclude(frame),
      onChange: draw,
    });
    solverHelp.begin(seat, play.assisted);
    find("#trouble").hidden = true;
    showListed(play.listed);
    for (const link of findAll("[data-link]"))
      link.setAttribute("href", link.dataset.link?.replace("ID", play.id) ?? "");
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
  if (moves > 0) withdrawGuide();
  updateToolbar(seat);
  enableAction("restart", moves > 0 || ended);
  for (const action of ["stop", "share-play", "list-play"]) showAction(action, !ended);
  setText(find("#home"), home);
  showMoves("#moves", moves);
}

function drawClock() {
  const state = seat?.state;
  if (state?.status === "won") showElapsed(state.time_ms);
  else if (state?.started_at && !state.ended)
    showElapsed(serverNow() - Date.parse(state.started_at));
}

/** @type {string | null} */
let concluded = null;

/** @param {StateFrame} state */
async function conclude(state) {
  if (concluded === state.play) return;
  concluded = state.play;
  if (restarting) return;
  await seat?.table.settled();
  if (seat?.playId !== state.play) return;
  find("#afterwards").hidden = state.seq === 0;
  showAction("play-on-stopped", state.end_reason === "resigned" && state.seq > 0);
  showOutcome(state);
  showRecap(state.play);
}

async function restart() {
  if (seat?.table.ended) return beginAgain();
  seat?.requireConnection();
  const text = gettext("This deal begins again, on a new clock.");
  if (!(await confirmed({ title: gettext("Restart?"), text, yes: gettext("Restart") }))) return;
  restarting = true;
  try {
    if (await seat?.resign()) await beginAgain();
  } finally {
    restarting = false;
  }
}

/** @param {object} [from] Where the new play begins, in the fields of `POST /plays`. */
async function beginAgain(from = deal) {
  asked = await api("POST", "/plays", { game: rules.key, ...from });
  history.replaceState(null, "", location.pathname);
  await sit();
}

async function stop() {
  seat?.requireConnection();
  const text = gettext("You can play on from here later, but a win will then count as assisted.");
  const question = { title: gettext("Stop this game?"), text, yes: gettext("Stop") };
  if (await confirmed(question)) await seat?.resign();
}

async function playOn() {
  const { seed, moves, opening } = await api("GET", `/plays/${seat?.playId}/record`);
  await beginAgain({ seed, moves, opening });
}

/** @param {boolean} isListed */
function showListed(isListed) {
  listed = isListed;
  const label = listed
    ? gettext("Take this game off the Watch page")
    : gettext("Show this game on the Watch page");
  setText(find("[data-action=list-play] span"), label);
}

async function toggleListed() {
  showListed((await api("PUT", `/plays/${seat?.playId}/listing`, { listed: !listed })).listed);
  tell(
    listed
      ? gettext("Anyone can now find this game and watch it.")
      : gettext("This game is no longer listed."),
  );
}

setClock(now);
wireToolbar(() => seat);
onAction("restart", restart);
onAction("stop", stop);
onAction("play-on-stopped", playOn);
onAction("share-play", () => copy(`${location.origin}/plays/${seat?.playId}`));
onAction("list-play", toggleListed);
keepDrawing(drawClock);
keepWaiting();
offerGuide(rules.key);
sit();
