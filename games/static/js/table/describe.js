/** Telling of moves and turned cards: in words, or by pointing. */

/** @import { Board } from "../board/board.js" */
/** @import { Rules, View } from "../rules/view.js" */

import { cardName, placeName } from "../board/names.js";
import { UNKNOWN } from "../rules/cards.js";
import { parseTransfer } from "../rules/moves.js";
import { foundationFor } from "../rules/predict.js";
import { facesAt, HOME, isFoundation, pilesOf, STOCK, WASTE } from "../rules/view.js";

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

/**
 * Lights up a legal move on a board that shows `view`.
 * @type {(board: Board, view: View, move: string) => void}
 */
export function highlightMove(board, view, move) {
  const { source, target, count } = parseTransfer(move) ?? { source: STOCK, count: 1 };
  const [top] = facesAt(view, source).slice(-1);
  const place = target === HOME ? `${HOME}${foundationFor(view, top) + 1}` : target;
  board.highlights.hint(source, count, place);
}
