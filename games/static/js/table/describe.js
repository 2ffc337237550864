/** Describes moves, turned cards and refusals to the player. */

/** @import { Board } from "../board/board.js" */
/** @import { Rules, View } from "../rules/view.js" */

import { cardName } from "../board/names.js";
import { UNKNOWN } from "../rules/cards.js";
import { parseTransfer } from "../rules/moves.js";
import { foundationFor, MALFORMED, UNKNOWN_CARD } from "../rules/predict.js";
import { facesAt, HOME, indexOf, isFoundation, pilesOf, STOCK, WASTE } from "../rules/view.js";
import { commaList } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";

/** The server supplies the text of every other refusal. @type {Record<string, string>} */
const OWN_REFUSALS = {
  [UNKNOWN_CARD]: gettext("That card is still being turned up."),
  [MALFORMED]: gettext("That is not a move."),
};

/** @type {(rules: Rules, rule: string) => string} */
export const refusalWords = (rules, rule) => rules.refusals[rule] ?? OWN_REFUSALS[rule];

/**
 * A legal move, such as "9 of hearts and 2 more from pile 3 to pile 5."
 * @type {(rules: Rules, before: View, move: string) => string}
 */
export function describeMove(rules, before, move) {
  const transfer = parseTransfer(move);
  if (!transfer) {
    if (!before.stock) return gettext("Redeal the waste.");
    return rules.stock === "deal"
      ? gettext("Deal from the stock.")
      : gettext("Draw from the stock.");
  }
  const { source, target, count } = transfer;
  const card = cardName(facesAt(before, source).at(-count) ?? UNKNOWN);
  const values = { card, from: indexOf(source) + 1, to: indexOf(target) + 1 };
  if (isFoundation(source))
    return gettext("%(card)s from foundation %(from)s to foundation %(to)s.", values);
  if (isFoundation(target)) {
    // Translators: "home" means "to a foundation".
    if (source === WASTE) return gettext("%(card)s from the waste home.", values);
    return gettext("%(card)s from pile %(from)s home.", values);
  }
  if (source === WASTE) return gettext("%(card)s from the waste to pile %(to)s.", values);
  if (count === 1) return gettext("%(card)s from pile %(from)s to pile %(to)s.", values);
  return ngettext(
    "%(card)s and %(count)s more from pile %(from)s to pile %(to)s.",
    "%(card)s and %(count)s more from pile %(from)s to pile %(to)s.",
    count - 1,
    values,
  );
}

/**
 * The top cards that `after` names and `before` could not.
 * @type {(before: View, after: View) => string}
 */
export function describeTurned(before, after) {
  const turned = [WASTE, ...pilesOf(after)].flatMap((place) => {
    const [was, now] = [before, after].map((view) => facesAt(view, place).at(-1));
    if (was !== UNKNOWN || !now || now === UNKNOWN) return [];
    const card = cardName(now);
    return place === WASTE
      ? pgettext("listed after Turned up", "%(card)s on the waste", { card })
      : pgettext("listed after Turned up", "%(card)s on pile %(number)s", { card, number: place });
  });
  return turned.length ? gettext("Turned up %(cards)s.", { cards: commaList(turned) }) : "";
}

/** @param {number} count */
export const describeUndo = (count) =>
  count > 1
    ? ngettext("Undid %(count)s move.", "Undid %(count)s moves.", count)
    : gettext("Undid a move.");

/**
 * The places that a legal move joins. A use of the stock has no target.
 * @type {(view: View, move: string) => { source: string, count: number, target?: string }}
 */
export function placesOf(view, move) {
  const { source, target, count } = parseTransfer(move) ?? { source: STOCK, count: 1 };
  const [top] = facesAt(view, source).slice(-1);
  const place = target === HOME ? `${HOME}${foundationFor(view, top) + 1}` : target;
  return { source, count, target: place };
}

/**
 * Lights up a legal move on a board that shows `view`.
 * @type {(board: Board, view: View, move: string) => void}
 */
export function highlightMove(board, view, move) {
  const { source, count, target } = placesOf(view, move);
  board.highlights.hint(source, count, target);
}
