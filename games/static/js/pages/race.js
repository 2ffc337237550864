/** @import { Frame, Race } from "../net/types.js" */

import { playSound } from "../board/sounds.js";
import { api, signIn } from "../net/api.js";
import { setClock } from "../net/clock.js";
import { Seat } from "../play/seat.js";
import { keepDrawing, showConnection } from "../play/status-bar.js";
import { wireToolbar } from "../play/toolbar.js";
import { RaceAnnouncer } from "../race/announcer.js";
import { RaceModel } from "../race/model.js";
import { drawPageState, drawTime } from "../race/page-state.js";
import { drawPhrases } from "../race/phrases.js";
import { drawRacerCounts } from "../race/racer-counts.js";
import { RematchWatcher } from "../race/rematch.js";
import { drawOffer, offerOf } from "../race/rematch-offer.js";
import { drawResult } from "../race/result.js";
import { stoppingText } from "../race/result-text.js";
import { drawAbsence, drawIdleWarning } from "../race/waiting-notices.js";
import { drawWaitingRoom } from "../race/waiting-room.js";
import { onAction, onSubmit, onSwitch } from "../ui/actions.js";
import {
  closeDialogs,
  confirmed,
  confirmedRestart,
  interruptWith,
  openDialog,
} from "../ui/dialogs.js";
import { find, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { isScripted, shownName } from "../ui/names.js";
import { keepAwake } from "../ui/wake-lock.js";
import { SpectatorView } from "../watch/spectator-view.js";

const { rules, me, now, race: opening } = pageData();
let path = `/races/${opening.id}`;
let model = new RaceModel(opening, me);
let announcer = new RaceAnnouncer(model);
const spectatorView = new SpectatorView(find(".spectator-view"));
const rematchWatcher = new RematchWatcher(onRematch);

/** @type {Seat | null} */
let seat = null;
let wantsToWatch = false;
let resultShown = false;
let hasAskedPace = false;

const watching = () => wantsToWatch || !model.mine;

/** Opens or closes the racer's and the spectator's sockets to match the visitor's role. */
function connect() {
  const { mine, race } = model;
  if (seat?.playId !== mine?.play) {
    seat?.leave();
    const options = { rules, undo: race.undo, safeUndo: race.safe_undo, onFrame, onChange: draw };
    seat = mine ? new Seat({ ...options, playId: mine.play }) : null;
  }
  if (!watching()) spectatorView.close();
  else if (!spectatorView.isOpen)
    spectatorView.open(path, rules, { onFrame, onConnection: showConnection });
}

/** @param {Frame} frame */
function onFrame(frame) {
  if (frame.type === "race") return onReport(frame);
  if (frame.type === "progress" || frame.type === "state") model.receiveCounts(frame.play, frame);
  draw();
}

/** @param {Race} report */
function onReport(report) {
  const before = model.race;
  model.receiveRace(report);
  const { race, mine } = model;
  connect();
  keepBotsAtTheirPace();
  drawWaitingRoom(model);
  drawPhrases(model);
  draw();
  if (race.state !== before.state) closeDialogs();
  announcer.onReport();
  if (race.state === "finished") showResult(before.state !== "finished");
  const isOver = race.state === "finished" || race.state === "cancelled";
  if (!isOver) markFollowing();
  const awaitsRematch = race.state === "finished" && !mine && Boolean(history.state?.following);
  keepAwake("race", !isOver || awaitsRematch);
  rematchWatcher.watch(race.rematch);
  onRematch();
}

/** Bots would finish at once when the last person stops. Here the person chooses that. */
function keepBotsAtTheirPace() {
  const { race, mine } = model;
  const hasBots = race.racers.some(({ player }) => isScripted(player));
  if (!hasBots || !race.bots_hurry || !mine || mine.end_reason || hasAskedPace) return;
  hasAskedPace = true;
  api("PUT", `${path}/pace`, { hurry: false }).then(onReport, () => {
    hasAskedPace = false;
  });
}

/** This tab has seen the series in play. That is kept through a reload, as a projector needs. */
const markFollowing = () =>
  history.state?.following || history.replaceState({ following: true }, "");

/** Spectators follow a series from race to race. Whoever opens an old result's link stays on it. */
function onRematch() {
  const { rematch } = rematchWatcher;
  if (model.race.state === "finished") drawOffer(model, rematch);
  if (!model.race.rematch || rematch?.state === "waiting") markFollowing();
  const hasBegun = rematch?.state === "running" || rematch?.state === "finished";
  const isSeated = rematch?.racers.some(({ player }) => player.id === model.me?.id);
  if (hasBegun && !model.mine && !isSeated && history.state?.following) follow(rematch);
}

/** @param {boolean} ready */
async function sitInRematch(ready) {
  location.assign(`/races/${(await api("POST", `${path}/rematch`, { ready })).id}`);
}

/**
 * Switches to the rematch without loading a page, which would leave full screen.
 * @param {Race} rematch
 */
function follow(rematch) {
  path = `/races/${rematch.id}`;
  history.replaceState(history.state, "", path);
  model = new RaceModel(rematch, model.me);
  announcer = new RaceAnnouncer(model);
  resultShown = false;
  closeDialogs();
  spectatorView.close();
  onReport(rematch);
}

/** @param {boolean} justNow */
async function showResult(justNow) {
  drawResult(model);
  if (resultShown) return;
  resultShown = true;
  // The result stands without this, so a failure to fetch it is not reported.
  if (model.mine) addLessons(model.mine.play).catch(() => {});
  if (justNow) await seat?.table.settled();
  interruptWith("result");
  const { mine, race } = model;
  if (justNow && mine && mine.end_reason !== "won") {
    const place = race.standings.find(({ play }) => play === mine.play)?.place;
    playSound(place === 1 ? "win" : "lose");
  }
}

/** Its modules are fetched only now, to keep a board's first load small. @param {string} play */
async function addLessons(play) {
  const [{ showRecap }, { offerNextBot }] = await Promise.all([
    import("../play/recap.js"),
    import("../race/next-bot.js"),
  ]);
  await Promise.all([showRecap(play, `${path}/replay`), offerNextBot(model)]);
}

function draw() {
  drawPageState(model, seat, watching());
  drawRacerCounts(model);
}

/** @param {FormData} chosen */
async function join(chosen) {
  const name = String(chosen.get("name") ?? "").trim();
  const taken = model.race.racers.map(({ player }) => shownName(player).toLowerCase());
  if (taken.includes(name.toLowerCase()))
    throw new Error(
      gettext("Someone here is called %(name)s already. Add something to tell you apart.", {
        name,
      }),
    );
  model.me = await signIn(name);
  await api("POST", `${path}/join`);
  onReport(await api("GET", path));
  find('[data-action="ready"]').focus();
}

async function stop() {
  seat?.requireConnection();
  const text = stoppingText(model);
  const question = { title: gettext("Stop racing?"), text, yes: gettext("Stop") };
  if (await confirmed(question)) await seat?.resign();
}

/** @param {string | undefined} playerId */
const freeSeat = (playerId) => api("DELETE", `${path}/seats/${playerId}`);

setClock(now);
wireToolbar(() => seat);
onSubmit(find("#join", HTMLFormElement), join);
onSwitch(find("#listing input", HTMLInputElement), async (listed) =>
  onReport(await api("PUT", `${path}/listing`, { listed })),
);
onAction("add-bot", async ({ dataset: { strength } }) => {
  onReport(await api("POST", `${path}/bots`, { strength }));
  if (find("#bots").hidden) find('[data-action="ready"]').focus();
});
onAction("ready", async () =>
  onReport(await api(model.mine?.ready ? "DELETE" : "POST", `${path}/ready`)),
);
onAction("start", async () => onReport(await api("POST", `${path}/start`)));
onAction("add-seat", async () => onReport(await api("POST", `${path}/seats`)));
onAction("unseat", async ({ dataset }) => onReport(await freeSeat(dataset.player)));
onAction("leave", async () => onReport(await freeSeat(model.me?.id)));
onAction("say", async ({ dataset: { phrase } }) =>
  onReport(await api("POST", `${path}/phrases`, { phrase })),
);
document.addEventListener("settingschange", () => drawPhrases(model));
onAction("stop", stop);
onAction("skip", async () => onReport(await api("PUT", `${path}/pace`, { hurry: true })));
onAction("claim", () => seat?.resign());
onAction("restart", async () => (await confirmedRestart()) && seat?.table.restart());
onAction("result", () => openDialog("result"));
onAction("rematch", () => sitInRematch(!offerOf(model, rematchWatcher.rematch).unattended));
onAction("arrange-rematch", () => sitInRematch(false));
onAction("decline", () => api("DELETE", `/races/${model.race.rematch}/seats/${model.me?.id}`));
onAction("watch", () => {
  wantsToWatch = true;
  closeDialogs();
  connect();
  draw();
});

onReport(opening);
keepDrawing(() => {
  const left = drawTime(model);
  if (model.race.state !== "running") return;
  announcer.onTick(left);
  drawRacerCounts(model);
  drawAbsence(model);
  drawIdleWarning(model);
});
