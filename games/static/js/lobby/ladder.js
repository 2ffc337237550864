// The ladder of bots: which of them the visitor has beaten at a game, and which to try next.

/** @import { Ladder } from "../net/types.js" */

import { api } from "../net/api.js";
import { find, findAll, setText } from "../ui/dom.js";
import { pgettext } from "../ui/i18n.js";

/**
 * Any bot can be raced without it, so a failure is not reported.
 * @type {(game: string) => Promise<Ladder | null>}
 */
export const ladderOf = (game) => api("GET", `/ladder/${game}`).catch(() => null);

/** @param {string} game */
export async function markLadder(game) {
  const ladder = await ladderOf(game);
  for (const rung of findAll("#ladder li")) {
    const button = find("button", HTMLElement, rung);
    const isNext = ladder?.next === button.dataset.strength;
    const isBeaten = ladder?.beaten.some((level) => level === button.dataset.strength);
    const beaten = isBeaten ? pgettext("a bot was", "Beaten") : "";
    button.classList.toggle("primary", isNext);
    setText(find("small", HTMLElement, rung), isNext ? pgettext("a bot", "Try next") : beaten);
  }
}
