/**
 * What one move does to a view, or which rule it breaks. It mirrors games/engine/judge.py, check
 * for check, so that both name the same rule. A card that the move turns up is `UNKNOWN`.
 */

/** @import { Transfer } from "./moves.js" */
/** @import { Rules, View } from "./view.js" */
/** @typedef {{view: View, rule?: undefined} | {rule: string, view?: undefined}} Prediction */

import { ACE, buildsOn, follows, KING, rankOf, runLength, UNKNOWN } from "./cards.js";
import { parseTransfer, UNDO } from "./moves.js";
import { DRAW, facesAt, HOME, indexOf, isFoundation, isWon, STOCK, WASTE } from "./view.js";

/** Not a rule of the game: the answer depends on a face that the server has yet to name. */
export const UNKNOWN_CARD = "UNKNOWN_CARD";
export const MALFORMED = "MALFORMED";

/**
 * @param {Rules} rules
 * @param {View} view
 * @param {string} move
 * @returns {Prediction}
 */
export function predict(rules, view, move) {
  if (isWon(view)) return { rule: "ALREADY_WON" };
  if (move === STOCK) return useStock(rules, view);
  // A view has no history. `PredictedState` handles undo.
  if (move === UNDO) return { rule: "NOTHING_TO_UNDO" };
  const parsed = parseTransfer(move);
  return parsed ? transfer(rules, view, parsed) : { rule: MALFORMED };
}

/** @type {(rules: Rules, view: View) => Prediction} */
function useStock(rules, view) {
  const { stock, waste } = view;
  if (stock && rules.stock === "deal") {
    const tableau = view.tableau.map((pile, index) =>
      index < stock ? { down: pile.down, up: [...pile.up, UNKNOWN] } : pile,
    );
    return { view: { ...view, tableau, stock: Math.max(0, stock - tableau.length) } };
  }
  if (stock) {
    const drawn = Math.min(DRAW, stock);
    const top = [...waste.top, ...Array(drawn).fill(UNKNOWN)].slice(-DRAW);
    return { view: { ...view, stock: stock - drawn, waste: { count: waste.count + drawn, top } } };
  }
  if (rules.redeal === "none") return { rule: "NO_REDEAL" };
  if (!waste.count) return { rule: "STOCK_AND_WASTE_EMPTY" };
  return { view: { ...view, stock: waste.count, waste: { count: 0, top: [] } } };
}

/** @type {(rules: Rules, view: View, move: Transfer) => Prediction} */
function transfer(rules, view, move) {
  const { source, target, count } = move;
  if (!exists(rules, view, source) || !exists(rules, view, target)) {
    return { rule: "NO_SUCH_PLACE" };
  }
  if (source === target) return { rule: "SAME_PLACE" };
  if (isFoundation(source)) return transferAce(rules, view, move);
  const rule = ruleAgainstLifting(view, source, count);
  if (rule) return { rule };
  const cards = facesAt(view, source).slice(-count);
  const rest = without(view, source, count);
  return isFoundation(target)
    ? putHome(rest, cards, target)
    : putOnPile(rules, rest, cards, target);
}

/** @type {(rules: Rules, view: View, place: string) => boolean} */
function exists(rules, view, place) {
  if (place === WASTE) return rules.stock === "draw";
  return indexOf(place) < (isFoundation(place) ? view.foundations : view.tableau).length;
}

/**
 * What forbids picking up the top `count` cards of a pile or of the waste.
 * @type {(view: View, source: string, count: number) => string | null}
 */
export function ruleAgainstLifting(view, source, count) {
  const faces = facesAt(view, source);
  if (source === WASTE) {
    if (!view.waste.count) return "NO_CARD";
    if (count > 1) return "WASTE_TOP_ONLY";
  } else if (count > faces.length) {
    return view.tableau[indexOf(source)].down ? "FACE_DOWN" : "NO_CARD";
  }
  if (faces.slice(-count).includes(UNKNOWN)) return UNKNOWN_CARD;
  return count > runLength(faces) ? "NOT_A_RUN" : null;
}

/** @type {(view: View, source: string, count: number) => View} */
function without(view, source, count) {
  const left = facesAt(view, source).slice(0, -count);
  if (source === WASTE) {
    const top = view.waste.count > DRAW ? [UNKNOWN, ...left] : left;
    return { ...view, waste: { count: view.waste.count - 1, top } };
  }
  const { down } = view.tableau[indexOf(source)];
  const pile = left.length || !down ? { down, up: left } : { down: down - 1, up: [UNKNOWN] };
  return { ...view, tableau: view.tableau.with(indexOf(source), pile) };
}

/** @type {(rules: Rules, view: View, cards: string[], target: string) => Prediction} */
function putOnPile(rules, view, cards, target) {
  const { down, up } = view.tableau[indexOf(target)];
  const rule = ruleAgainstBuilding(rules, cards, up.at(-1));
  if (rule) return { rule };
  const tableau = view.tableau.with(indexOf(target), { down, up: [...up, ...cards] });
  return { view: { ...view, tableau } };
}

/** @type {(rules: Rules, cards: string[], top: string | undefined) => string | null} */
function ruleAgainstBuilding(rules, cards, top) {
  const [head] = cards;
  if (!top) return rules.kings_only && rankOf(head) !== KING ? "KING_TO_EMPTY" : null;
  if (cards.length > 1 && !rules.runs_move) return "ONE_AT_A_TIME";
  if (top === UNKNOWN) return UNKNOWN_CARD;
  if (buildsOn(head, top)) return null;
  return rankOf(head) + 1 === rankOf(top) ? "ALTERNATE_COLOURS" : "BUILD_DOWN";
}

/** @type {(view: View, cards: string[], target: string) => Prediction} */
function putHome(view, cards, target) {
  if (cards.length > 1) return { rule: "HOME_SINGLY" };
  const [card] = cards;
  const index = target === HOME ? foundationFor(view, card) : indexOf(target);
  if (index < 0) return { rule: "BUILD_UP" };
  const top = view.foundations[index];
  if (!follows(card, top)) return { rule: top ? "BUILD_UP" : "ACE_FIRST" };
  return { view: { ...view, foundations: view.foundations.with(index, card) } };
}

/**
 * The index of the first foundation that takes a card, or -1.
 * @type {(view: Pick<View, "foundations">, face: string) => number}
 */
export const foundationFor = (view, face) =>
  view.foundations.findIndex((top) => follows(face, top));

/** @type {(rules: Rules, view: View, move: Transfer) => Prediction} */
function transferAce(rules, view, { source, target, count }) {
  const card = view.foundations[indexOf(source)];
  if (!card) return { rule: "NO_CARD" };
  if (!isFoundation(target) || !rules.ace_transfer) return { rule: "STAYS_HOME" };
  if (rankOf(card) !== ACE || count > 1 || view.foundations[indexOf(target)]) {
    return { rule: "LONE_ACE_ONLY" };
  }
  const foundations = view.foundations.with(indexOf(source), null).with(indexOf(target), card);
  return { view: { ...view, foundations } };
}
