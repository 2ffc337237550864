// The page that carries an entrant from round to round.

import { playSound } from "../board/sounds.js";
import { serverNow, setClock, timeLeft } from "../net/clock.js";
import { Seat } from "../play/seat.js";
import { keepDrawing, showConnection, showRemaining } from "../play/status-bar.js";
import { updateToolbar, wireToolbar } from "../play/toolbar.js";
import { wireControls } from "../tournament/controls.js";
import { TournamentFeed } from "../tournament/feed.js";
import { drawHeadline, roundName } from "../tournament/headline.js";
import { drawIdleWarning, drawOwnPart } from "../tournament/own-part.js";
import { drawStage } from "../tournament/stage.js";
import { enableAction, onAction, showAction } from "../ui/actions.js";
import { closeDialogs, confirmed, confirmedRestart } from "../ui/dialogs.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { guardAgainstStrayInput } from "../ui/stray-input.js";
import { keepAwake } from "../ui/wake-lock.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** Thousands of sockets must not all open at once, so each entrant adds this much to the spread. */
const SPREAD_MS_AN_ENTRANT = 12;

const { rules, me, now, ...page } = pageData();
setClock(now);
const feed = new TournamentFeed(page, { onConnection: showConnection });
const spectatorView = new SpectatorView(find(".spectator-view"));
/** @type {Seat | null} */
let seat = null;
/** The play whose socket is open, or is about to be. @type {string | null} */
let wanted = null;
let opening = 0;
/** The last play whose ending the player has been shown. */
let shownEnded = "";
let [movedAt, moves] = [0, 0];

const isLive = () => feed.round?.state === "running";
const hasBoard = () => Boolean(seat?.state) && seat?.playId === wanted && shownEnded !== wanted;
const isPlaying = () => hasBoard() && !seat?.table.ended;

/** Opens the socket of the next play ahead of its round, so that its cards come at the start. */
function followOwnPlay() {
  const { entry, round, about } = feed;
  if (!entry) return;
  if (entry.state !== "entered" && entry.state !== "dropped") return location.assign(feed.path);
  if (entry.play === wanted) return;
  const { play } = entry;
  wanted = play;
  clearTimeout(opening);
  if (!play) return;
  const untilStart = round?.starts_at ? Date.parse(round.starts_at) - serverNow() : Infinity;
  const spread = Math.min(entry.entrants * SPREAD_MS_AN_ENTRANT, untilStart * 0.8);
  opening = setTimeout(() => {
    // The last round's socket may still tell of moves that came too late.
    const late = find("#late-moves").textContent;
    seat?.leave();
    const undo = { undo: about.undo, safeUndo: about.safe_undo };
    seat = new Seat({ rules, playId: play, ...undo, onFrame: onOwnFrame, onChange: draw });
    setText(find("#late-moves"), late ?? "");
    find("#dead-end").hidden = true;
  }, spread * Math.random());
}

/** @param {import("../net/types.js").Frame} frame */
async function onOwnFrame(frame) {
  if (frame.type !== "state" || !seat) return;
  if (frame.seq !== moves) [movedAt, moves] = [serverNow(), frame.seq];
  const isNew = find("#board").hidden && !frame.ended;
  draw();
  if (isNew) {
    closeDialogs();
    setText(find("#late-moves"), "");
    seat.table.focus();
  }
  if (!frame.ended) return;
  if (frame.status === "won") await seat.table.settled();
  shownEnded = frame.play;
  draw();
}

function draw() {
  const [showsBoard, playing] = [hasBoard(), isPlaying()];
  if (!isLive() || showsBoard) spectatorView.close();
  const interval = find("#interval");
  if (!find("#board").hidden && !showsBoard) guardAgainstStrayInput(interval);
  find("#board").hidden = !showsBoard;
  find("#board-grid").hidden = !spectatorView.isOpen;
  interval.hidden = showsBoard || spectatorView.isOpen;
  if (!playing) find("#dead-end").hidden = true;
  for (const meter of findAll("[data-in-round]")) meter.hidden = !showsBoard;
  document.body.toggleAttribute("data-on-the-clock", playing);
  setText(find("#round-name"), roundName(feed));
  setText(find("#home"), seat?.table.home ?? 0);

  const { undo, safe_undo } = feed.about;
  updateToolbar(showsBoard ? seat : null);
  showAction("undo", playing && undo);
  showAction("restart", playing && undo && !safe_undo);
  enableAction("restart", Boolean(seat?.table.canUndo));
  showAction("turn-stock", playing);
  showAction("stop", playing);
  showAction("stop-watching", spectatorView.isOpen);
  drawOwnPart(feed);
  if (!showsBoard) drawStage(feed, { me: me.id, canWatch: true });
  keepAwake("tournament", !feed.isOver);
}

function drawClocks() {
  const before = find("#stage-clock").textContent;
  drawHeadline(feed);
  const { round, about } = feed;
  if (round?.state === "countdown" && find("#stage-clock").textContent !== before)
    playSound("tick");
  const limit = round ? about.time_limit * 1000 : 0;
  showRemaining(isLive() ? Math.min(limit, timeLeft(round?.deadline ?? "")) : limit, isLive());
  drawIdleWarning(feed, isPlaying(), movedAt);
}

let spoken = "";

function announceStage() {
  draw();
  drawClocks();
  const parts = ["#own-round", "#own-standing", "#stage-title", "#stage-text", "#stage-clock"];
  const stage = `${feed.round?.number} ${feed.round?.state} ${feed.about.held}`;
  if (stage !== spoken && !isLive()) for (const part of parts) announce(find(part).textContent);
  spoken = stage;
}

async function stop() {
  seat?.requireConnection();
  const text = gettext("You keep your best score so far, and play again in the next round.");
  const question = { title: gettext("Stop this round?"), text, yes: gettext("Stop") };
  if (await confirmed(question)) await seat?.resign();
}

/** @param {string} play */
function watch(play) {
  const player = feed.leaders?.leaders.find((row) => row.play === play)?.player;
  if (!player) return;
  const entrants = [{ key: play, player }];
  spectatorView.open(`/plays/${play}`, rules, { entrants, onRefused: stopWatching });
  draw();
}

function stopWatching() {
  spectatorView.close();
  draw();
}

wireToolbar(() => seat);
wireControls(feed);
onAction("stop", stop);
onAction("restart", async () => (await confirmedRestart()) && seat?.table.restart());
onAction("watch-play", ({ dataset }) => watch(dataset.play ?? ""));
onAction("stop-watching", stopWatching);
feed.addEventListener("stage", announceStage);
feed.addEventListener("change", () => {
  followOwnPlay();
  draw();
});
draw();
keepDrawing(drawClocks);
