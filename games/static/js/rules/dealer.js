/** Holds every card of a public deal. It mirrors games/engine/seeds.py and position.py. */

/** @import { Rules, View } from "./view.js" */

import { RANKS, UNKNOWN } from "./cards.js";
import { UNDO } from "./moves.js";
import { predict } from "./predict.js";
import { sha256 } from "./sha256.js";
import { DRAW, isWon, STOCK, WASTE } from "./view.js";

/**
 * @typedef {object} Position
 * @property {View} view
 * @property {string[]} talon The waste from the bottom, and then the stock in drawing order.
 * @property {number} redeals
 * @property {Position | null} earlier Where an undo leads.
 * @property {number} depth How many undos are possible.
 */

const FOUNDATIONS = 8;
const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @type {(faces: string[], seed: string, number: number) => string[]} */
export const shuffle = (faces, seed, number) =>
  faces
    .map((face, at) => sha256(`${seed}:${number}:${face}:${+(faces.indexOf(face) < at)}`) + face)
    .sort()
    .map((keyed) => keyed.slice(-2));

export class Dealer {
  /** The log, undos included. @type {string[]} */
  moves = [];
  /** One for the start, and one after each move. @type {Position[]} */
  positions;
  #rules;
  #seed;
  /** Each pile as it was dealt. @type {string[][]} */
  #piles;

  /**
   * @param {Rules} rules
   * @param {string} seed
   * @param {string[]} opening A sprint's, which cannot be undone.
   * @param {string[]} moves
   */
  constructor(rules, seed, opening = [], moves = []) {
    this.#rules = rules;
    this.#seed = seed;
    const talon = shuffle([...DECK, ...DECK], seed, 0);
    this.#piles = Array.from({ length: rules.piles }, (_, down) => talon.splice(0, down + 1));
    const view = {
      tableau: this.#piles.map((pile, down) => ({ down, up: pile.slice(down) })),
      foundations: Array(FOUNDATIONS).fill(null),
      stock: talon.length,
      waste: { count: 0, top: [] },
    };
    /** @type {Position} */
    let start = { view, talon, redeals: 0, earlier: null, depth: 0 };
    for (const move of opening) start = this.#after(start, move) ?? start;
    this.positions = [{ ...start, earlier: null, depth: 0 }];
    for (const [at, move] of moves.entries()) this.play(at + 1, move);
  }

  /**
   * Makes `move` the log's number `seq`. If another was there, it goes, with all after it.
   * @type {(seq: number, move: string) => View | null} Null if it is illegal or leaves a gap.
   */
  play(seq, move) {
    if (this.moves[seq - 1] === move) return this.positions[seq].view;
    const before = this.positions[seq - 1];
    const after = before && this.#after(before, move);
    if (!after) return null;
    this.moves.splice(seq - 1, Infinity, move);
    this.positions.splice(seq, Infinity, after);
    return after.view;
  }

  /** @type {(before: Position, move: string) => Position | null} */
  #after(before, move) {
    if (move === UNDO) return isWon(before.view) ? null : before.earlier;
    const { view } = predict(this.#rules, before.view, move);
    if (!view) return null;
    let { talon, redeals } = before;
    const isDealing = move === STOCK && this.#rules.stock === "deal";
    const tableau = view.tableau.map(({ down, up }, pile) => {
      const turned = isDealing ? talon[pile] : this.#piles[pile][down];
      return { down, up: up.map((face) => (face === UNKNOWN ? turned : face)) };
    });
    const { count } = view.waste;
    if (isDealing) talon = talon.slice(tableau.length);
    else if (move.startsWith(WASTE)) talon = talon.toSpliced(count, 1);
    else if (move === STOCK && !before.view.stock) {
      redeals += 1;
      if (this.#rules.redeal === "shuffle") talon = shuffle(talon, this.#seed, redeals);
    }
    const waste = { count, top: talon.slice(0, count).slice(-DRAW) };
    const depth = before.depth + 1;
    return { view: { ...view, tableau, waste }, talon, redeals, earlier: before, depth };
  }
}
