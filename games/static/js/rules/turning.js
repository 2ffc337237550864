/** The end of a game with a waste, when only turning the stock is left. It mirrors games/solver/autoplay.py. */
/** @import { Rules, View } from "./view.js" */

import { rankOf, UNKNOWN } from "./cards.js";
import { transferText } from "./moves.js";
import { foundationFor, predict } from "./predict.js";
import { cardsDown, DRAW, facesAt, HOME, pilesOf, STOCK, WASTE } from "./view.js";

/** The waste goes first, as its card is about to be covered. @param {View} view */
export function turningMove(view) {
  const source = [WASTE, ...pilesOf(view)].find((place) => {
    const top = facesAt(view, place).at(-1);
    return top && foundationFor(view, top) >= 0;
  });
  return source ? transferText(source, HOME) : STOCK;
}

/**
 * Whether the piles are in order, and `turningMove` will bring up every card in time.
 * @param {Rules} rules
 * @param {View} view
 * @param {string[]} talon The waste from the bottom and then the stock, as far as they are known.
 */
export function turningWins(rules, view, talon) {
  const isInOrder = view.tableau.every(({ up }) =>
    up.every((face, at) => face !== UNKNOWN && (!at || rankOf(face) <= rankOf(up[at - 1]))),
  );
  if (rules.stock === "deal" || cardsDown(view) || !isInOrder) return false;
  if (rules.redeal === "shuffle") return true;
  if (talon.includes(UNKNOWN)) return false;
  let [now, cards, idlePasses] = [view, talon, 0];
  while (cards.length && idlePasses < 2) {
    const { count } = now.waste;
    const named = { ...now, waste: { count, top: cards.slice(0, count).slice(-DRAW) } };
    const move = turningMove(named);
    idlePasses = move === STOCK ? idlePasses + Number(!now.stock) : 0;
    now = /** @type {View} */ (predict(rules, named, move).view);
    if (move.startsWith(WASTE)) cards = cards.toSpliced(count - 1, 1);
  }
  return !cards.length;
}
