/** @import { Terms } from "../net/types.js" */

import { clockText, titleOf } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";

/** @type {Record<string, string>} */
const GRADES = {
  gentle: pgettext("difficulty", "gentle"),
  medium: pgettext("difficulty", "medium"),
  hard: pgettext("difficulty", "hard"),
};

/**
 * A race's terms on one line.
 * @param {Terms & { rated?: boolean, start?: string }} terms Those with no `difficulty` have a chosen seed.
 * @param {string} title Of the game.
 */
export function termsText(
  { length, time_limit, undo, safe_undo, boards, difficulty, allowance, rated, start },
  title,
) {
  const parts = [
    titleOf(title, length),
    length === "sprint" && GRADES[difficulty ?? ""],
    length === "sprint" && !allowance && gettext("no limit on moves"),
    rated && pgettext("kind of game", "rated"),
    start === "any_time" && gettext("at any time"),
    gettext("time limit %(time)s", { time: clockText(time_limit * 1000) }),
    !undo && gettext("no undo"),
    undo && !safe_undo && gettext("any move can be undone"),
    boards === "open" && gettext("spectators see every card"),
    !difficulty && gettext("seed chosen by the host"),
  ];
  return parts.filter(Boolean).join(" · ");
}
