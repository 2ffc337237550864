// What a tournament's own page and its projector show.

/** @import { Screen } from "../ui/screen.js" */
/** @import { TournamentModel } from "./model.js" */

import { tournamentTitle } from "../ui/format.js";
import { headline } from "./headline.js";
import { stage } from "./stage.js";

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
export function controlsScreen({ round, about, isOver }) {
  const isWaiting = round?.state === "waiting";
  const hasOneToHold = isWaiting ? round.starts_at : round && round.number < about.rounds;
  return {
    "start-round": isWaiting,
    hold: Boolean(hasOneToHold) && !about.held,
    release: about.held && !isWaiting,
    "run-again": isOver && !about.again,
    withdraw: !isOver,
  };
}

/** @type {(model: TournamentModel, now: number) => Screen} */
export function tournamentScreen(model, now) {
  const { entry, about, isOver, takesEntries } = model;
  return {
    ...headlineScreen(model, now),
    ...controlsScreen(model),
    "cancel-tournament": !isOver,
    "add-bots": takesEntries,
    "start-time": about.state === "waiting",
    ...(entry && { enter: takesEntries && (entry.state ?? "withdrawn") === "withdrawn" }),
  };
}

/** @type {(model: TournamentModel, now: number, origin: string) => Screen} */
export const projectorScreen = (model, now, origin) => ({
  ...headlineScreen(model, now),
  ...stage(model),
  "join-here": { shown: model.takesEntries, "data-large": !model.about.round },
  "join-code": { src: `${model.path}/qr.svg` },
  "join-address": origin + model.path,
});
