/** What a player may know of a position, and the rules of a game, as the server sends them. */

/** @typedef {import("../net/types.js").View} View Its lists run from bottom to top. */

/**
 * @typedef {object} Rules
 * @property {string} key
 * @property {string} title
 * @property {number} piles
 * @property {boolean} runs_move
 * @property {boolean} kings_only
 * @property {"deal" | "draw"} stock
 * @property {"none" | "shuffle" | "in-order"} redeal
 * @property {boolean} ace_transfer
 * @property {Record<string, string>} refusals The words for each rule that a move can break.
 */

import { rankOf } from "./cards.js";

export const ALL_CARDS = 104;
export const DRAW = 3;
export const STOCK = "s";
export const WASTE = "w";
/** As a target: the first foundation that takes the card. */
export const HOME = "f";

/** @param {string} place */
export const isFoundation = (place) => place.startsWith(HOME);

/** @param {string} place */
export const isPile = (place) => /^\d/.test(place);

/** Where a pile or a foundation stands in its list. @param {string} place */
export const indexOf = (place) => Number(place.replace(HOME, "")) - 1;

/** @param {View} view */
export const pilesOf = (view) => view.tableau.map((_, index) => String(index + 1));

/** @param {View} view */
export const foundationsOf = (view) => view.foundations.map((_, index) => `${HOME}${index + 1}`);

/**
 * The faces that show at a place, bottom to top.
 * @param {View} view
 * @param {string} place
 * @returns {string[]}
 */
export function facesAt(view, place) {
  if (place === WASTE) return view.waste.top;
  if (isPile(place)) return view.tableau[indexOf(place)]?.up ?? [];
  const top = isFoundation(place) && view.foundations[indexOf(place)];
  return top ? [top] : [];
}

/** @param {View} view */
export const cardsHome = (view) =>
  view.foundations.reduce((sum, top) => sum + (top ? rankOf(top) : 0), 0);

/** @param {View} view */
export const cardsDown = (view) => view.tableau.reduce((sum, pile) => sum + pile.down, 0);

/** @param {View} view */
export const isWon = (view) => cardsHome(view) === ALL_CARDS;
