// The words and the clock that say what a tournament is doing.

/** @import { Player } from "../net/types.js" */
/** @import { TournamentModel } from "./model.js" */

import { clockText, listed } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { localTimeText } from "../ui/local-time.js";
import { labelled } from "../ui/names.js";

const HOUR_MS = 3_600_000;

/** @param {TournamentModel} model */
export function roundName({ about: { finalists }, round, lastRound }) {
  if (!round) return "";
  if (finalists && round.number === lastRound) return gettext("The final");
  return gettext("Round %(number)s of %(rounds)s", { number: round.number, rounds: lastRound });
}

/** @type {(model: TournamentModel) => [title: string, text: string]} */
function ending({ about: { winners, final_decides }, standings }) {
  if (!winners.length) return [gettext("The tournament is over."), gettext("Nobody made a move.")];
  const why = final_decides ? gettext("The final decided it.") : pointsText(standings);
  return [winnersText(winners), why];
}

/** @param {TournamentModel["standings"]} standings */
function pointsText([first, second]) {
  if (second?.place !== 2 || first.points > second.points) return gettext("The most points win.");
  const values = { best: first.home, next: second.home };
  return first.home > second.home
    ? gettext("Level on points, so cards home decided it: %(best)s to %(next)s.", values)
    : gettext("Level on points and cards home, so the time decided it.");
}

/** @param {Player[]} winners */
export const winnersText = (winners) =>
  ngettext("%(names)s wins the tournament!", "%(names)s share the tournament!", winners.length, {
    names: listed(winners.map(labelled)),
  });

/** @type {(model: TournamentModel, now: number) => [title: string, text: string, clock?: string]} */
export function headline(model, now) {
  const { about, round, entry } = model;
  if (about.state === "cancelled") return [gettext("This tournament was cancelled."), ""];
  if (!round) return ending(model);
  const isPause = model.hasScores && round.state === "waiting";
  const name = roundName(model);
  // Translators: The round is "Round 2 of 3" or "The final".
  const title = isPause ? gettext("Coming next: %(round)s", { round: name }) : name;
  if (round.state === "running") {
    const playing = entry?.playing ?? 0;
    const text = ngettext("%(count)s is still playing.", "%(count)s are still playing.", playing);
    return [title, entry ? text : "", clockText(Date.parse(round.deadline ?? "") - now)];
  }
  if (about.held && round.state === "waiting")
    return [title, gettext("The organiser is holding the start.")];
  if (!round.starts_at) return [title, gettext("It starts when the organiser says.")];
  const left = Date.parse(round.starts_at) - now;
  const seconds = Math.max(1, Math.ceil(left / 1000));
  if (round.state === "countdown") return [title, gettext("Get ready."), String(seconds)];
  if (left <= 0)
    return [
      title,
      entry?.entrants ? gettext("Dealing…") : gettext("It starts once someone enters."),
    ];
  if (left > HOUR_MS)
    return [title, gettext("The start: %(time)s", { time: localTimeText(round.starts_at) })];
  return [title, gettext("The clock shows the time until the start."), clockText(seconds * 1000)];
}

/** Whether an entrant of a knockout goes on, and how many will. @param {TournamentModel} model */
export function cutText({ about, entry, round, lastRound, hasScores }) {
  if (!about.finalists || !round || entry?.state !== "entered") return "";
  if (round.state === "running") {
    if (entry.through === null) return "";
    return entry.through
      ? gettext("As things stand, you go through.")
      : gettext("As things stand, you are out after this round.");
  }
  if (!hasScores) return "";
  return round.number === lastRound
    ? gettext("You are through to the final!")
    : gettext("You are through to round %(number)s!", { number: round.number });
}
