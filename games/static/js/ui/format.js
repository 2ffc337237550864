/** Times, lists, places and counts as text in the page's language. */

import { gettext, language, ngettext, pgettext } from "./i18n.js";

const ORDINALS = new Intl.PluralRules(language, { type: "ordinal" });

/**
 * A length of time as a clock shows it, rounded down: 9:59, 1:02:03, or 0:07.4 with `tenths`.
 * @param {number} ms
 */
export function clockText(ms, { tenths = false } = {}) {
  const all = Math.max(0, ms);
  const seconds = Math.floor(all / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const whole = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return tenths ? `${whole}.${Math.floor(all / 100) % 10}` : whole;
}

/** A gap between two times. A short one keeps two significant digits. @param {number} ms */
export const gapText = (ms) =>
  ms < 10_000
    ? gettext("%(seconds)s s", { seconds: Number((ms / 1000).toPrecision(2)) })
    : clockText(ms);

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** The site's English is British: "Ann, Bob and Cy". @param {string[]} items */
export const listed = (items) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);

/** A list with no "and". @param {string[]} items */
export const commaList = (items) => items.join(pgettext("between the items of a list", ", "));

/** @type {(name: string, score: string) => string} */
export const namedScore = (name, score) =>
  // Translators: A player's name and their score, as an item of a list: "Ann: 12%".
  gettext("%(name)s: %(score)s", { name, score });

/** @param {string[]} names */
export const versus = (names) =>
  // Translators: "v" is short for versus.
  names.reduce((one, other) => gettext("%(one)s v %(other)s", { one, other }));

/** A game's title, which says so if it is a sprint. @type {(game: string, length: string) => string} */
export const titleOf = (game, length) =>
  length === "sprint" ? gettext("%(game)s sprint", { game }) : game;

/** The site's own tournaments have no name. @param {{ name: string } | null} tournament */
export const tournamentTitle = (tournament) => tournament?.name || gettext("Open tournament");

/** @param {number} number */
export function ordinal(number) {
  const forms = {
    // Translators: A place in a ranking. Each context is a CLDR ordinal category.
    zero: pgettext("ordinal: zero", "%(number)sth", { number }),
    one: pgettext("ordinal: one", "%(number)sst", { number }),
    two: pgettext("ordinal: two", "%(number)snd", { number }),
    few: pgettext("ordinal: few", "%(number)srd", { number }),
    many: pgettext("ordinal: many", "%(number)sth", { number }),
    other: pgettext("ordinal: other", "%(number)sth", { number }),
  };
  return forms[ORDINALS.select(number)];
}

/** A rating that rests on few races is only an estimate. @param {{ value: number, provisional: boolean }} rating */
export const ratingValue = ({ value, provisional }) =>
  provisional ? gettext("about %(rating)s", { rating: value }) : String(value);

/** @param {number} count */
export const homeText = (count) =>
  // Translators: Cards on the foundations. Space is tight.
  ngettext("%(count)s home", "%(count)s home", count);

/**
 * Splits a text such as "12 home" into its number and the words before and after it, so that a
 * narrow layout can hide the words wherever a language puts them.
 * @param {string} text
 */
export const splitCount = (text) => (/(\D*)(\d*(?:\s?%)?)(.*)/.exec(text) ?? []).slice(1);

/** @param {number} count */
const downText = (count) =>
  // Translators: Cards face down. Space is tight.
  ngettext("%(count)s hidden", "%(count)s hidden", count);

/** @param {number} count */
const nowText = (count) =>
  // Translators: Cards home at present, after a racer's higher best score. Space is tight.
  ngettext("now %(count)s", "now %(count)s", count);

const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** @param {number} percent */
export const percentText = (percent) => PERCENT.format(percent / 100);

/**
 * A racer's main figure, and a lesser one. In a sprint, cards home say little about who leads.
 * @param {{ best: { home: number, down: number }, progress: number }} counts
 * @param {boolean} isSprint
 */
export const countTexts = ({ best, progress }, isSprint) =>
  isSprint
    ? [percentText(progress), homeText(best.home)]
    : [homeText(best.home), downText(best.down)];

/** What is worth saying of a play that goes on. @type {(counts: { prospect: string | null, home: number, best: { home: number } }) => string} */
export function prospectText({ prospect, home, best }) {
  if (prospect === "can_finish") return pgettext("a racer", "Can finish");
  if (prospect === "stuck") return pgettext("a racer is", "Stuck");
  return home < best.home ? nowText(home) : "";
}

/** @param {number} count */
export const watchingText = (count) => ngettext("%(count)s watching", "%(count)s watching", count);

/** Labels by `end_reason`. Running out of time has none. @type {Record<string, string>} */
export const ENDINGS = {
  won: pgettext("how a play ended", "Finished"),
  lost: pgettext("how a play ended", "Out of moves"),
  resigned: pgettext("how a play ended", "Stopped"),
  abandoned: pgettext("how a play ended", "Left"),
  idle: pgettext("how a play ended", "Stopped for not moving"),
  move_limit: pgettext("how a play ended", "Too many moves"),
};

/** @type {(play: { end_reason: string | null, voided: boolean }) => string | undefined} */
export const endingOf = ({ end_reason, voided }) =>
  voided ? pgettext("how a play ended", "Voided") : ENDINGS[end_reason ?? ""];

export const repeatText = () =>
  gettext(
    "Your daily is very like an earlier attempt, so it does not count as first sight. Your cards and points stand.",
  );
