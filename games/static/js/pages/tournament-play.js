// The page that carries an entrant from round to round.

/** @import { TournamentData } from "../tournament/model.js" */
/** @import { RoundVisit } from "../tournament/round-screen.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { serverNow } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { markSeen, PlayPage } from "../play/page.js";
import { BestFinish } from "../tournament/best-finish.js";
import { wireControls } from "../tournament/controls.js";
import { TournamentModel } from "../tournament/model.js";
import { roundScreen } from "../tournament/round-screen.js";
import { onAction } from "../ui/actions.js";
import { callAttention } from "../ui/attention.js";
import { closeDialogs } from "../ui/dialogs.js";
import { find, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { guardAgainstStrayInput } from "../ui/stray-input.js";
import { keepAwake } from "../ui/wake-lock.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** Thousands of sockets must not all open at once, so each entrant adds this much to the spread. */
const SPREAD_MS_AN_ENTRANT = 12;

/** @type {BoardData & TournamentData} */
const data = pageData();
const model = new TournamentModel(data);
const spectatorView = new SpectatorView();
const bestFinish = new BestFinish(data.rules);
/** @type {RoundVisit} */
const visit = { model, me: data.me?.id, watched: null, movedAt: 0, lastLoss: null };
let [opening, moves, hadBoard] = [0, 0, false];

const page = new PlayPage(data, {
  screen: (play, time) => roundScreen(visit, play, time),
  stopQuestion: () => ({
    title: gettext("Stop this round?"),
    text: gettext("You keep your best score so far, and cannot move again in this round."),
  }),
  onFrame(frame) {
    if (frame.type === "state" && frame.seq !== moves)
      [visit.movedAt, moves] = [serverNow(), frame.seq];
    if (frame.type === "state" && frame.ended) markSeen(frame.play).catch(() => {});
  },
  onDrawn(screen) {
    if (visit.watched && !screen["board-grid"]) stopWatching();
    if (screen.board === hadBoard) return;
    hadBoard = !hadBoard;
    if (!hadBoard) return guardAgainstStrayInput(find("#interval"));
    closeDialogs();
    page.seat?.table.focus();
  },
});

/** Opens the socket of the next play ahead of its round, so that its cards come at the start. */
function openNextPlay() {
  const { entry, round } = model;
  clearTimeout(opening);
  if (!entry?.play) return;
  callAttention(gettext("A round of your tournament is about to start."));
  const { play, entrants } = entry;
  const untilStart = round?.starts_at ? Date.parse(round.starts_at) - serverNow() : Infinity;
  const spread = Math.min(entrants * SPREAD_MS_AN_ENTRANT, untilStart * 0.8);
  opening = setTimeout(() => {
    visit.lastLoss = page.seat?.play.loss ?? null;
    page.sit(play, model.about);
  }, spread * Math.random());
}

function stopWatching() {
  visit.watched = null;
  spectatorView.close();
}

new LiveSocket(model.path, {
  onConnection: page.onConnection,
  onFrame(frame) {
    const before = model.entry?.play;
    model.receive(frame);
    const { entry, isOver } = model;
    if (entry && entry.state !== "entered" && entry.state !== "dropped")
      location.assign(model.path);
    else if (entry?.play !== before) openNextPlay();
    bestFinish.follow(model);
    keepAwake("tournament", !isOver);
    page.draw();
  },
});
wireControls(model);
onAction("stop-watching", stopWatching);
onAction("watch-play", ({ dataset: { play } }) => {
  const player = model.leaders?.leaders.find((row) => row.play === play)?.player;
  if (!play || !player) return;
  visit.watched = player.id;
  const options = { entrants: [{ key: play, player }], onRefused: stopWatching };
  spectatorView.open(`/plays/${play}`, data.rules, options);
});
page.start();
