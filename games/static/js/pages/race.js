/** @import { Frame, Race } from "../net/types.js" */
/** @import { Courses } from "../race/own-turn.js" */
/** @import { RaceVisit } from "../race/screen.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { playSound } from "../board/sounds.js";
import { ladderOf, raceABot } from "../lobby/bot-races.js";
import { api, signIn } from "../net/api.js";
import { PlayPage } from "../play/page.js";
import { Commentary, newsSince } from "../race/announcer.js";
import { RaceModel } from "../race/model.js";
import { asLived } from "../race/own-turn.js";
import { isInPlay, movesOnTo, RematchWatcher } from "../race/rematch.js";
import { offerOf } from "../race/rematch-offer.js";
import { hasBeatenABot, raceResult } from "../race/result.js";
import { stoppingText } from "../race/result-text.js";
import { clockOf, isWatching, raceScreen } from "../race/screen.js";
import { onAction, onSubmit, onSwitch } from "../ui/actions.js";
import { closeDialogs } from "../ui/dialogs.js";
import { find, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";
import { isScripted, shownName } from "../ui/names.js";
import { showShortCode } from "../ui/short-code.js";
import { keepAwake } from "../ui/wake-lock.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** @type {BoardData & { race: Race }} */
const data = pageData();
const spectatorView = new SpectatorView();
const rematchWatcher = new RematchWatcher(onRematch);
const commentary = new Commentary();
let model = new RaceModel(data.race, data.me);
/** @type {string | null} */
let nextBot = null;
let wantsToWatch = false;
let hasAskedPace = false;
/** @type {Courses} */
let courses = {};
let offersPush = false;
/** The race whose short code is shown. */
let coded = "";

/** @returns {RaceVisit} */
function visit() {
  const muted = document.documentElement.dataset.phrases === "off";
  const { rematch } = rematchWatcher;
  return { model, rematch, nextBot, wantsToWatch, muted, courses, offersPush };
}

const page = new PlayPage(data, {
  screen: (play, time) => raceScreen(visit(), play, time),
  result: () => raceResult(model, data.race.state !== "finished"),
  stopQuestion: () => ({ title: gettext("Stop racing?"), text: stoppingText(model) }),
  onFrame,
  onDrawn(_, time) {
    const lived = asLived(model, courses, time.now);
    for (const text of commentary.due(lived, clockOf(lived.race, time), time.now)) announce(text);
  },
  async onResult() {
    if (hasBeatenABot(model)) nextBot = (await ladderOf(model.race.game))?.next ?? null;
  },
});

/** Opens or closes the racer's and the spectator's sockets to match the visitor's role. */
function connect() {
  page.sit(model.mine?.play, model.race);
  const handlers = { onFrame, onConnection: page.onConnection };
  if (!isWatching(visit())) spectatorView.close();
  else if (!spectatorView.isOpen)
    spectatorView.open(`/races/${model.race.id}`, data.rules, handlers);
}

/** @param {Frame} frame */
function onFrame(frame) {
  if (frame.type === "race") onReport(frame);
  if (frame.type === "state" && model.race.closes_at && !frame.seq && !frame.ended) playSound("go");
  if (frame.type === "progress" || frame.type === "state") model.receiveCounts(frame.play, frame);
  // A rival whose turn began a little earlier is still adding to their course.
  if (frame.type === "progress")
    courses[frame.play]?.push([frame.time_ms, frame.home, frame.down, frame.progress]);
}

/** @param {Race} report */
function onReport(report) {
  const before = model.race;
  model.receiveRace(report);
  const { race, mine } = model;
  connect();
  keepBotsAtTheirPace();
  if (race.start === "any_time") followOwnTurn();
  if (race.state !== before.state) closeDialogs();
  for (const { text, shown, sound } of newsSince(before, model, visit().muted)) {
    (shown ? tell : announce)(text);
    if (sound) playSound(sound);
  }
  if (race.state === "waiting" && race.host === model.me?.id && coded !== race.id) {
    coded = race.id;
    showShortCode(() => api("POST /races/{race_id}/code", here()));
  }
  rematchWatcher.watch(race.rematch);
  onRematch();
  const awaitsRematch = !mine && Boolean(history.state?.following);
  const isOn = race.closes_at
    ? Boolean(mine?.ready && !mine.end_reason)
    : race.state !== "cancelled";
  keepAwake("race", race.state === "finished" ? awaitsRematch : isOn);
  page.draw();
}

/** Spectators follow a series from race to race. Whoever opens an old result's link stays on it. */
function onRematch() {
  const { rematch } = rematchWatcher;
  // The history keeps this through a reload, as a projector needs.
  if (isInPlay(model.race, rematch) && !history.state?.following)
    history.replaceState({ following: true }, "");
  if (!rematch || !history.state?.following || !movesOnTo(model, rematch)) return;
  // Loading the rematch's page would leave full screen.
  history.replaceState(history.state, "", `/races/${rematch.id}`);
  model = new RaceModel(rematch, model.me);
  closeDialogs();
  spectatorView.close();
  onReport(rematch);
}

/** Bots would finish at once when the last person stops. Here the person chooses that. */
function keepBotsAtTheirPace() {
  const { race, mine } = model;
  const hasBots = race.racers.some(({ player }) => isScripted(player));
  if (!hasBots || !race.bots_hurry || !mine || mine.end_reason || hasAskedPace) return;
  hasAskedPace = true;
  setPace(false).catch(() => {
    hasAskedPace = false;
  });
}

let turnStage = "";

/** A turn begins with the pace of those before, and ends with an offer to be told the result. */
async function followOwnTurn() {
  const { mine, race, rivals } = model;
  const stage = mine?.end_reason ? "done" : (mine?.starts_at ?? "");
  if (stage === turnStage || race.state !== "running") return;
  turnStage = stage;
  // The race can be played without either, so a failure is not reported.
  if (stage === "done") offersPush = await (await push()).isWorthOffering().catch(() => false);
  else if (rivals.some(({ starts_at }) => starts_at)) {
    const found = await api("GET /races/{race_id}/courses", here()).catch(() => null);
    courses = Object.fromEntries(found?.courses.map(({ play, points }) => [play, points]) ?? []);
  }
}

const push = () => import("../people/push.js");
const here = () => ({ race_id: model.race.id });

/** @type {(hurry: boolean) => Promise<void>} */
const setPace = (hurry) => api("PUT /races/{race_id}/pace", { ...here(), hurry }).then(onReport);

/** @type {(race_id: string, player_id?: string) => Promise<Race>} */
const freeSeat = (race_id, player_id = model.me?.id ?? "") =>
  api("DELETE /races/{race_id}/seats/{player_id}", { race_id, player_id });

/** @param {boolean} ready */
const setReady = (ready) =>
  api(`${ready ? "POST" : "DELETE"} /races/{race_id}/ready`, here()).then(onReport);

/** @param {boolean} ready */
async function sitInRematch(ready) {
  // A turn starts once its page has loaded, so that the countdown is not spent on that.
  const isTurn = model.race.start === "any_time";
  const { id } = await api("POST /races/{race_id}/rematch", { ...here(), ready: ready && !isTurn });
  location.assign(`/races/${id}${isTurn ? "#go" : ""}`);
}

onSubmit(find("#join", HTMLFormElement), async (chosen) => {
  const name = String(chosen.get("name") ?? "").trim();
  const taken = model.race.racers.map(({ player }) => shownName(player).toLowerCase());
  if (taken.includes(name.toLowerCase()))
    throw new Error(
      gettext("Someone here is called %(name)s already. Add something to tell you apart.", {
        name,
      }),
    );
  model.me = await signIn(name);
  await api("POST /races/{race_id}/join", here());
  if (model.race.start === "any_time") {
    // Loading the page again also brings a new guest their notices.
    location.hash = "go";
    return location.reload();
  }
  onReport(await api("GET /races/{race_id}", here()));
  find("[data-action=ready]").focus();
});
onSwitch(find("#listing-switch", HTMLInputElement), (listed) =>
  api("PUT /races/{race_id}/listing", { ...here(), listed }).then(onReport),
);
onAction("add-bot", async (button) => {
  const { strength = "" } = button.dataset;
  onReport(await api("POST /races/{race_id}/bots", { ...here(), strength }));
  if (!button.offsetParent) find("[data-action=ready]").focus();
});
onAction("ready", () => setReady(!model.mine?.ready || model.race.start === "any_time"));
onAction("subscribe", async () => {
  await (await push()).subscribe();
  offersPush = false;
  tell(gettext("This device will be told. You can change that in Settings."));
});
onAction("start", () => api("POST /races/{race_id}/start", here()).then(onReport));
onAction("add-seat", () => api("POST /races/{race_id}/seats", here()).then(onReport));
onAction("unseat", ({ dataset }) => freeSeat(model.race.id, dataset.key).then(onReport));
onAction("leave", () => freeSeat(model.race.id).then(onReport));
onAction("say", ({ dataset: { phrase = "" } }) =>
  api("POST /races/{race_id}/phrases", { ...here(), phrase }).then(onReport),
);
onAction("skip", () => setPace(true));
onAction("claim", () => page.seat?.resign());
onAction("rematch", () => sitInRematch(!offerOf(model, rematchWatcher.rematch).unattended));
onAction("arrange-rematch", () => sitInRematch(false));
onAction("decline", () => model.race.rematch && freeSeat(model.race.rematch));
onAction("next-bot", () => nextBot && raceABot(model.race, nextBot));
onAction("watch", () => {
  wantsToWatch = true;
  closeDialogs();
  connect();
});

onReport(data.race);
page.start();
// The page before this one asks for a turn to start. A hidden tab waits for the button instead.
if (location.hash === "#go") {
  history.replaceState(history.state, "", location.pathname);
  if (model.mine && !document.hidden) setReady(true).catch(({ message }) => tell(message));
}
