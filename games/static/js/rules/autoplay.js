/** Moves to the foundations that can never cost the game. */

/** @import { Rules, View } from "./view.js" */

import { ACE, isRed, rankOf, suitOf } from "./cards.js";
import { transferText } from "./moves.js";
import { foundationFor, predict } from "./predict.js";
import { cardsDown, facesAt, HOME, pilesOf, WASTE } from "./view.js";

/** @type {(rules: Rules, view: View, mayReveal?: boolean) => string | null} */
export function safeMove(rules, view, mayReveal = true) {
  // Taking a card from a waste whose order is kept changes what every later pass turns up.
  const sources = rules.redeal === "shuffle" ? [...pilesOf(view), WASTE] : pilesOf(view);
  const source = sources.find((place) => {
    const top = facesAt(view, place).at(-1);
    if (!top || foundationFor(view, top) < 0 || !isSafe(view, top)) return false;
    if (mayReveal) return true;
    const after = predict(rules, view, transferText(place, HOME)).view;
    return after && cardsDown(after) === cardsDown(view);
  });
  return source ? transferText(source, HOME) : null;
}

/**
 * A card is safe if its other copy can go home too, and no card in play may need to lie on it.
 * @type {(view: View, face: string) => boolean}
 */
function isSafe(view, face) {
  const rank = rankOf(face);
  if (rank === ACE) return true;
  const ready = view.foundations.flatMap((top) => (top && rankOf(top) >= rank - 1 ? [top] : []));
  const ownSuit = ready.filter((top) => suitOf(top) === suitOf(face));
  const otherColour = ready.filter((top) => isRed(top) !== isRed(face));
  return ownSuit.length === 2 && (rank === 2 || otherColour.length === 4);
}
