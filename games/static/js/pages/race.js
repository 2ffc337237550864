/** @import { Frame, Race } from "../net/types.js" */

import { playSound } from "../board/sounds.js";
import { api, signIn } from "../net/api.js";
import { setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { keepDrawing, showConnection } from "../play/gauges.js";
import { Seat } from "../play/seat.js";
import { wireToolbar } from "../play/toolbar.js";
import { Commentary } from "../race/commentary.js";
import { Gallery } from "../race/gallery.js";
import { drawLobby } from "../race/lobby.js";
import { RaceModel } from "../race/model.js";
import { drawResult } from "../race/result.js";
import { drawStage, drawTime } from "../race/stage.js";
import { drawStrip } from "../race/strip.js";
import { cardsDown, cardsHome } from "../rules/view.js";
import { onAction } from "../ui/actions.js";
import { closeDialogs, confirmed, openDialog } from "../ui/dialogs.js";
import { find, pageData, setText } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";

const FOLLOW_AFTER_MS = 2500;

const { rules, me, now, race: opening } = pageData();
const path = `/races/${opening.id}`;
const model = new RaceModel(opening, me);
const commentary = new Commentary(model);
const gallery = new Gallery(find("#gallery"), rules);

/** @type {Seat | null} */
let seat = null;
/** @type {LiveSocket | null} */
let watchSocket = null;
let wantsGallery = false;
let resultShown = false;

const watching = () => wantsGallery || !model.mine;

/** Holds the sockets that the visitor's part in the race calls for. */
function connect() {
  const { mine, race } = model;
  if (seat?.playId !== mine?.play) {
    seat?.leave();
    const options = { rules, undo: race.undo, onFrame, onChange: draw, onRefused };
    seat = mine ? new Seat({ ...options, playId: mine.play }) : null;
  }
  if (watching()) {
    watchSocket ??= new LiveSocket(`${path}/watch`, {
      onFrame,
      onConnection: showConnection,
      onRefused,
    });
  } else {
    watchSocket?.close();
    watchSocket = null;
  }
}

/** The visitor's part changed behind this page's back: a seat taken or lost, or a login. */
function onRefused() {
  location.reload();
}

/** @param {Frame} frame */
function onFrame(frame) {
  if (frame.type === "race") return onReport(frame);
  if (frame.type === "progress") model.receiveCounts(frame.play, frame);
  if (frame.type === "state") {
    const { seq, best, view } = frame;
    model.receiveCounts(frame.play, { seq, best, home: cardsHome(view), down: cardsDown(view) });
    if (watching()) {
      gallery.seat(model.race.racers);
      gallery.show(frame);
    }
  }
  draw();
}

/** @param {Race} report */
function onReport(report) {
  const before = model.race;
  model.receiveRace(report);
  const { race, mine } = model;
  connect();
  drawLobby(model);
  draw();
  if (race.state !== before.state) closeDialogs();
  commentary.onReport();
  if (race.state === "finished") showResult(before.state !== "finished");
  // Spectators go where the racers go, unless they came to see an old race.
  if (!mine && race.rematch && race.rematch !== before.rematch)
    setTimeout(() => location.assign(`/races/${race.rematch}`), FOLLOW_AFTER_MS);
}

/** @param {boolean} justNow */
async function showResult(justNow) {
  drawResult(model);
  if (resultShown) return;
  resultShown = true;
  if (justNow) await seat?.table.settled();
  openDialog("result");
  const { mine, race } = model;
  if (justNow && mine && mine.end_reason !== "won") {
    const place = race.standings.find(({ play }) => play === mine.play)?.place;
    playSound(place === 1 ? "win" : "lose");
  }
}

function draw() {
  drawStage(model, seat, watching());
  drawStrip(model);
}

/** @param {SubmitEvent} event */
function join(event) {
  event.preventDefault();
  const name = document.querySelector("#join input");
  const work = async () => {
    model.me = await signIn(name instanceof HTMLInputElement ? name.value : undefined);
    await api("POST", `${path}/join`);
    onReport(await api("GET", path));
    find('[data-action="ready"]').focus();
  };
  attempt(find("#join button"), work, (message) => setText(find("#join .fault"), message));
}

async function stop() {
  const text = "You keep your best score so far, and cannot move again.";
  if (await confirmed({ title: "Stop racing?", text, yes: "Stop" })) seat?.resign();
}

async function restart() {
  const text = "Every move is undone. The clock runs on, and you keep your best score.";
  if (await confirmed({ title: "Back to the deal?", text, yes: "Restart" })) seat?.table.restart();
}

/** @param {string | undefined} playerId */
const freeSeat = (playerId) => api("DELETE", `${path}/seats/${playerId}`);

setClock(now);
wireToolbar(() => seat);
find("#join", HTMLFormElement).addEventListener("submit", join);
onAction("ready", async () =>
  onReport(await api(model.mine?.ready ? "DELETE" : "POST", `${path}/ready`)),
);
onAction("start", async () => onReport(await api("POST", `${path}/start`)));
onAction("unseat", async ({ dataset }) => onReport(await freeSeat(dataset.player)));
onAction("leave", async () => onReport(await freeSeat(model.me?.id)));
onAction("stop", stop);
onAction("claim", () => seat?.resign());
onAction("restart", restart);
onAction("result", () => openDialog("result"));
onAction("rematch", async () =>
  location.assign(`/races/${(await api("POST", `${path}/rematch`)).id}`),
);
onAction("watch", () => {
  wantsGallery = true;
  closeDialogs();
  connect();
  draw();
});

onReport(opening);
keepDrawing(() => {
  const left = drawTime(model);
  if (model.race.state !== "running") return;
  commentary.onTick(left);
  drawStrip(model);
});
