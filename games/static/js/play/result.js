// The result of any contest, as `plays/result.html` shows it.

/** @import { StateFrame } from "../net/types.js" */
/** @import { Screen, Tree } from "../ui/screen.js" */

import { ALL_CARDS } from "../rules/view.js";
import { clockText } from "../ui/format.js";
import { gettext, ngettext, npgettext, pgettext } from "../ui/i18n.js";
import { el, ifAny } from "../ui/screen.js";

/**
 * @typedef {object} Result
 * @property {string} id That of the race, or of a play that is in none.
 * @property {string} title
 * @property {boolean} trophy
 * @property {string} [reason] A sentence under the title.
 * @property {[figure: string | number, label: string][]} [figures]
 * @property {Tree[]} [standings] The rows of a table.
 * @property {string[]} [placing] Sentences on where the player stands.
 * @property {string} [rating] What it did to the player's rating.
 * @property {{ text: string, path?: string }} [share]
 * @property {string[]} [notes] Small print, under More.
 * @property {string} [play] The visitor's own, whose recap is added.
 * @property {string} [replay] The path at which it is reviewed, if not at its own replay.
 * @property {string[]} [spoken] Said as the result opens.
 * @property {"win" | "lose"} [sound]
 * @property {boolean} [isQuiet] Whether it waits to be opened.
 */

/** @type {(result: Result) => Screen} */
export function resultScreen(result) {
  const { title, trophy, reason, figures = [], standings = [], placing = [], notes = [] } = result;
  return {
    "result-title": title,
    "result-trophy": trophy,
    "result-reason": ifAny(reason),
    "result-rating": ifAny(result.rating),
    share: {
      shown: Boolean(result.share),
      "data-text": result.share?.text,
      "data-path": result.share?.path,
    },
    "result-figures": {
      shown: figures.length > 0,
      children: figures.map(([figure, label]) =>
        el("p", { class: "meter" }, el("b", {}, figure), " ", label),
      ),
    },
    "result-table": standings.length > 0,
    standings,
    "result-placing": { ...paragraphs(placing), say: placing },
    "result-notes": paragraphs(notes),
  };
}

/** @param {string[]} texts */
export const paragraphs = (texts) => ({
  shown: texts.some(Boolean),
  children: texts.map((text) => text && el("p", {}, text)),
});

/** @param {number} count */
export const movesLabel = (count) => npgettext("label under a number", "move", "moves", count);

/** @type {(game: string, best: { home: number, time_ms: number }) => string} */
export function scoreToShare(game, { home, time_ms }) {
  const values = { game, time: clockText(time_ms) };
  return home === ALL_CARDS
    ? gettext("%(game)s: I won in %(time)s. Can you?", values)
    : ngettext(
        "%(game)s: I brought %(count)s card home. Can you beat that?",
        "%(game)s: I brought %(count)s cards home. Can you beat that?",
        home,
        values,
      );
}

/** Every count of cards home includes those that a sprint began with. @param {number} count */
export const startNote = (count) =>
  count
    ? ngettext(
        "The sprint began with %(count)s card home.",
        "The sprint began with %(count)s cards home.",
        count,
      )
    : "";

/**
 * The result of a play that has no rival.
 * @type {(state: StateFrame, voided?: boolean) => Result}
 */
export function soloResult({ play, status, end_reason, best, seq, start_home }, voided = false) {
  const unwon = end_reason === "time_up" ? gettext("Time is up") : gettext("Game over");
  const ending = status === "won" ? gettext("You won!") : unwon;
  const title = voided ? gettext("This result was voided") : ending;
  const time = clockText(best.time_ms);
  const score = ngettext(
    "%(count)s card home in %(time)s.",
    "%(count)s cards home in %(time)s.",
    best.home,
    { time },
  );
  return {
    id: play,
    play,
    title,
    trophy: status === "won" && !voided,
    figures: [
      [best.home, pgettext("label under a number", "home")],
      [time, pgettext("label under a time", "to get there")],
      [seq, movesLabel(seq)],
    ],
    notes: [startNote(start_home)],
    spoken: [title, score],
  };
}
