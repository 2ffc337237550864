/** Auto-finish: a way to send every card home, found before the first one moves. */

/** @import { View } from "./view.js" */

import { rankOf, UNKNOWN } from "./cards.js";
import { transferText } from "./moves.js";
import { foundationFor } from "./predict.js";
import { cardsDown, HOME, pilesOf, WASTE } from "./view.js";

// The search blocks drawing, so it is bounded. It only branches between two copies of a card,
// and rarely needs a hundredth of this.
const MOST_POSITIONS = 20_000;

/**
 * Moves to the foundations that win the game, or null if there are none or a card is unseen.
 * @param {View} view
 * @param {string[]} waste The whole waste, if more of it is remembered than the view shows.
 * @returns {string[] | null}
 */
export function finishingMoves(view, waste = view.waste.top) {
  if (view.stock || cardsDown(view) || waste.length < view.waste.count) return null;
  const stacks = [...view.tableau.map((pile) => [...pile.up]), [...waste]];
  const cards = stacks.flat();
  if (!cards.length || cards.includes(UNKNOWN)) return null;
  const sources = [...pilesOf(view), WASTE];
  const foundations = [...view.foundations];
  const tried = new Set();
  /** @type {string[]} */
  const moves = [];

  /** @returns {boolean} */
  function search() {
    if (moves.length === cards.length) return true;
    const key = stacks.map((stack) => stack.length).join();
    if (tried.has(key) || tried.size >= MOST_POSITIONS) return false;
    tried.add(key);
    return worthTrying(stacks, foundations).some(({ from, face }) => {
      const to = foundationFor({ foundations }, face);
      const covered = foundations[to];
      stacks[from].pop();
      foundations[to] = face;
      moves.push(transferText(sources[from], HOME));
      if (search()) return true;
      moves.pop();
      foundations[to] = covered;
      stacks[from].push(face);
      return false;
    });
  }

  return search() ? moves : null;
}

/**
 * The top cards that can go home, lowest first. If one leaves a foundation for its other copy,
 * playing it cannot be a mistake, so it is the only one tried.
 * @param {string[][]} stacks
 * @param {(string | null)[]} foundations
 */
function worthTrying(stacks, foundations) {
  const playable = stacks
    .map((stack, from) => ({ from, face: stack[stack.length - 1] }))
    .filter(({ face }) => face && foundationFor({ foundations }, face) >= 0)
    .sort((a, b) => rankOf(a.face) - rankOf(b.face));
  const harmless = playable.find(({ face }) => {
    const copies = stacks.flat().filter((other) => other === face).length;
    const places = foundations.filter((top) => foundationFor({ foundations: [top] }, face) === 0);
    return places.length >= copies;
  });
  return harmless ? [harmless] : playable;
}
