// What a tournament's own page and its projector show.

/** @import { Screen } from "../ui/screen.js" */
/** @import { TournamentModel } from "./model.js" */

import { tournamentTitle } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { ifAny, linkTo } from "../ui/screen.js";
import { cutText, headline } from "./headline.js";
import { stage, trackScreen } from "./stage.js";

/** @type {(model: TournamentModel, now: number) => Screen} */
export function headlineScreen(model, now) {
  const [title, text, clock = ""] = headline(model, now);
  const cue = model.round?.state === "countdown" && clock;
  return {
    "tournament-name": tournamentTitle(model.about),
    "stage-title": title,
    "stage-text": text,
    "stage-clock": { text: clock, cue, sound: "tick" },
  };
}

/** The buttons that `controls.js` wires. @type {(model: TournamentModel) => Screen} */
export function controlsScreen({ round, about, isOver, lastRound }) {
  const isWaiting = round?.state === "waiting";
  const hasOneToHold = isWaiting ? round.starts_at : round && round.number < lastRound;
  return {
    "start-round": isWaiting,
    hold: Boolean(hasOneToHold) && !about.held,
    release: about.held && !isWaiting,
    "finish-early": about.state === "running" && (about.round ?? 0) < lastRound,
    "run-again": isOver && !about.again,
    withdraw: !isOver,
  };
}

/**
 * @param {TournamentModel} model
 * @param {number} now
 * @param {string | null} atLoad The visitor's state as an entrant, until the socket tells it.
 * @returns {Screen}
 */
export function tournamentScreen(model, now, atLoad) {
  const { entry, about, isOver, takesEntries } = model;
  const state = isOver ? null : entry ? entry.state : atLoad;
  const closed = gettext("This is a knockout, so nobody can enter after round 1.");
  const waits = gettext("You have entered. At the start, this page takes you to your board.");
  /** @type {Record<string, string | false>} */
  const notes = {
    entered: about.state === "waiting" ? waits : cutText(model),
    removed: gettext("An organiser has taken you out of this tournament."),
    dropped: gettext("You are out, and keep your points."),
  };
  return {
    ...headlineScreen(model, now),
    ...controlsScreen(model),
    ...trackScreen(model),
    "own-part": ifAny(notes[state ?? ""] ?? (!isOver && !takesEntries && closed)),
    "own-board": {
      shown: state === "entered" || state === "dropped",
      text: state === "entered" ? gettext("Go to my board") : gettext("Watch the rest"),
    },
    withdraw: state === "entered",
    "next-tournament": linkTo(about.again && `/tournaments/${about.again}`),
    "invite-people": !isOver,
    "share-result": about.state === "finished",
    "cancel-tournament": !isOver,
    "add-bots": takesEntries,
    "start-time": about.state === "waiting",
    enter: takesEntries && (state ?? "withdrawn") === "withdrawn",
  };
}

/** @type {(model: TournamentModel, now: number) => Screen} */
export const projectorScreen = (model, now) => ({
  ...headlineScreen(model, now),
  ...stage(model),
  "join-here": { shown: model.takesEntries, "data-large": !model.about.round },
  "join-code": { src: `${model.path}/qr.svg` },
});
