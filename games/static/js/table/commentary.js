/** Moves and turned cards in words, for the live region. */

/** @import { Rules, View } from "../rules/view.js" */

import { cardName, placeName } from "../board/names.js";
import { UNKNOWN } from "../rules/cards.js";
import { parseTransfer } from "../rules/moves.js";
import { facesAt, isFoundation, pilesOf, WASTE } from "../rules/view.js";

/**
 * A legal move, such as "9 of hearts and 2 more from pile 3 to pile 5."
 * @type {(rules: Rules, before: View, move: string) => string}
 */
export function describeMove(rules, before, move) {
  const transfer = parseTransfer(move);
  if (!transfer) {
    if (!before.stock) return "Redeal the waste.";
    return rules.stock === "deal" ? "Deal from the stock." : "Draw from the stock.";
  }
  const { source, target, count } = transfer;
  const head = cardName(facesAt(before, source).at(-count) ?? UNKNOWN);
  const cards = count > 1 ? `${head} and ${count - 1} more` : head;
  const where = isFoundation(target) && !isFoundation(source) ? "home" : `to ${placeName(target)}`;
  return `${cards} from ${placeName(source)} ${where}.`;
}

/**
 * The top cards that `after` names and `before` could not.
 * @type {(before: View, after: View) => string}
 */
export function describeTurned(before, after) {
  const turned = [WASTE, ...pilesOf(after)].flatMap((place) => {
    const [was, now] = [before, after].map((view) => facesAt(view, place).at(-1));
    const named = was === UNKNOWN && now && now !== UNKNOWN;
    return named ? [`${cardName(now)} on ${placeName(place)}`] : [];
  });
  return turned.length ? `Turned up ${turned.join(", ")}.` : "";
}

/** @param {number} count */
export const describeUndo = (count) => (count > 1 ? `Undid ${count} moves.` : "Undid a move.");
