// The words and the clock that say what a tournament is doing.

/** @import { TournamentModel } from "./model.js" */

import { clockText } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { localTimeText } from "../ui/local-time.js";

const HOUR_MS = 3_600_000;

/** @param {TournamentModel} model */
export function roundName({ about: { rounds, finalists }, round }) {
  if (!round) return "";
  if (finalists && round.number === rounds) return gettext("The final");
  return gettext("Round %(number)s of %(rounds)s", { number: round.number, rounds });
}

/** @type {(model: TournamentModel, now: number) => [title: string, text: string, clock?: string]} */
export function headline(model, now) {
  const { about, round, entry } = model;
  if (about.state === "cancelled") return [gettext("This tournament was cancelled."), ""];
  if (!round) return [gettext("The tournament is over."), ""];
  const title = roundName(model);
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
  return [title, gettext("Time until the start:"), clockText(seconds * 1000)];
}
