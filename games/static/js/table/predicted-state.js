/** The last state that the server confirmed, with this tab's pending moves played on top. */

/** @import { Rules, View } from "../rules/view.js" */

import { UNKNOWN } from "../rules/cards.js";
import { isOntoAPile, UNDO } from "../rules/moves.js";
import { predict, UNKNOWN_CARD } from "../rules/predict.js";
import { cardsDown, DRAW, isWon, STOCK } from "../rules/view.js";
import { knownStock, knownWaste, matchesPrediction, nameFromNext } from "./unknown-cards.js";

/**
 * A move that has not been undone. `before` is null if this tab never saw that position. An
 * `automatic` move is undone together with the one before it. One that `reveals` turned up a card
 * or used the stock, and one that `spends` was onto a pile.
 * @typedef {{before: View | null, automatic: boolean, reveals?: boolean, spends?: boolean}} Step
 */

/**
 * A position and its undo history. It is `blind` after an undo to a position that this tab never
 * saw. `view` is then the last one known, and no move can be made until the server answers.
 * `left` is what remains of a sprint's allowance.
 * @typedef {{view: View, steps: Step[], blind: boolean, left?: number}} Line
 */

/** @typedef {{seq: number, move: string, automatic: boolean}} PendingMove */
/** @typedef {{seq: number, view: View, undoable?: number, left?: number}} State */
/** @typedef {{seq: number, confirmed: Line, pending: PendingMove[]}} Snapshot */

/** @typedef {(seq: number, move: string) => View | null} Reveal The true view after a move, if the deal is public. */

/** @type {Step} */
const UNSEEN = { before: null, automatic: false };

export class PredictedState {
  #rules;
  #safeUndo;
  #reveal;
  #confirmed;
  /** The confirmed line with the pending moves played on it. */
  #line;
  seq;
  /** @type {PendingMove[]} */
  pending = [];

  /**
   * @param {Rules} rules
   * @param {State} state
   * @param {Snapshot | null} earlier What was known before a reload. Call `confirm` next.
   * @param {boolean} safeUndo Whether undo stops at a move that reveals.
   * @param {Reveal} reveal
   */
  constructor(rules, state, earlier = null, safeUndo = false, reveal = () => null) {
    this.#reveal = reveal;
    this.#safeUndo = safeUndo;
    this.#rules = rules;
    this.seq = state.seq;
    /** @type {Step[]} */
    const steps = Array(state.undoable ?? 0).fill(UNSEEN);
    this.#confirmed = { view: state.view, steps, blind: false, left: state.left };
    if (earlier && earlier.seq <= state.seq) {
      this.seq = earlier.seq;
      this.#confirmed = earlier.confirmed;
      this.pending = earlier.pending;
    }
    this.#line = this.#confirmed;
  }

  get view() {
    return this.#line.view;
  }

  get blind() {
    return this.#line.blind;
  }

  /** How many moves can be undone. */
  get depth() {
    return this.#undoableIn(this.#line);
  }

  /** @param {Line} line */
  #undoableIn({ steps }) {
    return steps.length - (this.#safeUndo ? steps.findLastIndex((step) => step.reveals) + 1 : 0);
  }

  /** How many undos take back the player's latest move and the autoplay that it set off. */
  get latestGroup() {
    const start = this.#line.steps.findLastIndex((step) => !step.automatic);
    return Math.min(this.depth, this.#line.steps.length - Math.max(start, 0));
  }

  /** Whether turning up a card now would leave the player's last move as easy to undo as it is. */
  get mayReveal() {
    const latest = this.#line.steps.findLast((step) => step.reveals || !step.automatic);
    return !this.#safeUndo || Boolean(latest?.reveals);
  }

  get wholeWaste() {
    return knownWaste(this.view, this.#line.steps);
  }

  /** The waste from the bottom and then the stock, as far as they are remembered. */
  get talon() {
    return [...this.wholeWaste, ...knownStock(this.view, this.#line.steps)];
  }

  get movesLeft() {
    return this.#line.left ?? null;
  }

  /** Whether so many undos might take back a move that revealed cards. @param {number} count */
  wouldPeek(count) {
    return this.#line.steps.slice(-count).some(({ reveals }) => reveals !== false);
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return { seq: this.seq, confirmed: this.#confirmed, pending: this.pending };
  }

  /**
   * Add a move to the pending ones.
   * @param {string} move
   * @returns {string | null} The rule that forbids it, if one does.
   */
  play(move, automatic = false) {
    const entry = { seq: this.seq + this.pending.length + 1, move, automatic };
    if (move === UNDO && this.#safeUndo && !this.depth) return "UNDO_STOPS";
    const next = this.#advance(this.#line, entry);
    if (typeof next === "string") return next;
    this.#line = next;
    this.pending.push(entry);
    return null;
  }

  /**
   * Accepts a state from the server. If it includes another tab's move, every pending move is
   * dropped, because each was chosen for a position that never arose.
   * @param {State} state
   * @returns {boolean} Whether the state holds only this tab's moves.
   */
  confirm({ seq, view, undoable, left }) {
    if (seq < this.seq) return true;
    const count = seq - this.seq;
    const { line, played } = this.#replay(this.pending.slice(0, count));
    const depth = undoable ?? this.#undoableIn(line);
    const ours =
      played === count &&
      depth === this.#undoableIn(line) &&
      (line.blind || matchesPrediction(line.view, view));
    // With safe undo, the counts do not tell how many of another tab's moves were undos.
    const rebuilt = () =>
      this.#safeUndo
        ? Array(depth).fill(UNSEEN)
        : stepsAfterForeignMoves(this.#confirmed, count, depth);
    const steps = ours ? nameSteps(line.steps, view, count) : rebuilt();
    this.seq = seq;
    this.#confirmed = { view, steps, blind: false, left };
    this.#keep(ours ? this.pending.slice(count) : []);
    return ours;
  }

  /** Drop the pending move with this `seq`, and all after it. @param {number} seq */
  rollBack(seq) {
    this.#keep(this.pending.filter((entry) => entry.seq < seq));
  }

  /** @param {PendingMove[]} pending */
  #keep(pending) {
    const { line, played } = this.#replay(pending);
    this.#line = line;
    this.pending = pending.slice(0, played);
  }

  /** @type {(line: Line, entry: PendingMove) => Line | string} */
  #advance(line, entry) {
    const next = advance(this.#rules, line, entry);
    if (typeof next === "string") return next;
    const view = this.#reveal(entry.seq, entry.move);
    const fits = view && (next.blind || matchesPrediction(next.view, view));
    return fits ? { ...next, view, blind: false } : next;
  }

  /** Play moves on the confirmed line, as far as they are legal. @param {PendingMove[]} moves */
  #replay(moves) {
    let line = this.#confirmed;
    let played = 0;
    for (const entry of moves) {
      const next = this.#advance(line, entry);
      if (typeof next === "string") break;
      line = next;
      played += 1;
    }
    return { line, played };
  }
}

/** @type {(rules: Rules, line: Line, entry: PendingMove) => Line | string} */
function advance(rules, line, { move, automatic }) {
  if (move === UNDO) {
    const latest = line.steps.at(-1);
    if (isWon(line.view)) return "ALREADY_WON";
    if (!latest) return "NOTHING_TO_UNDO";
    const { before, spends } = latest;
    const left = spends && line.left !== undefined ? line.left + 1 : line.left;
    return { view: before ?? line.view, steps: line.steps.slice(0, -1), blind: !before, left };
  }
  if (line.blind) return UNKNOWN_CARD;
  const { view, rule } = predict(rules, line.view, move);
  if (!view) return rule;
  const spends = isOntoAPile(move);
  if (spends && line.left === 0) return "NO_MOVES_LEFT";
  const left = spends && line.left ? line.left - 1 : line.left;
  const reveals = move === STOCK || cardsDown(view) < cardsDown(line.view);
  const steps = [...line.steps, { before: line.view, automatic, reveals, spends }];
  if (!view.waste.top.includes(UNKNOWN)) return { view, steps, blind: false, left };
  const waste = { count: view.waste.count, top: knownWaste(view, steps).slice(-DRAW) };
  return { view: { ...view, waste }, steps, blind: false, left };
}

/**
 * The server may skip states, which leaves unknown cards in the views of the last `count` steps.
 * @type {(steps: Step[], view: View, count: number) => Step[]}
 */
function nameSteps(steps, view, count) {
  const named = [...steps];
  let next = view;
  for (let at = steps.length - 1; at >= Math.max(0, steps.length - count); at -= 1) {
    const { before } = steps[at];
    if (!before) break;
    next = nameFromNext(before, next);
    named[at] = { ...steps[at], before: next };
  }
  return named;
}

/**
 * Rebuilds the undo history after another tab made `count` moves and left `depth` to undo. The
 * two numbers show how many of those moves were undos.
 * @type {(line: Line, count: number, depth: number) => Step[]}
 */
function stepsAfterForeignMoves({ view, steps }, count, depth) {
  const undos = Math.ceil((count - (depth - steps.length)) / 2);
  const known = [...steps, { before: view, automatic: false }];
  // Of the first step that was replaced, only the view before it is still known.
  const sure = Math.max(0, steps.length - undos);
  return Array.from({ length: depth }, (_, at) => {
    if (at < sure) return known[at] ?? UNSEEN;
    return at === sure ? { before: known[at]?.before ?? null, automatic: false } : UNSEEN;
  });
}
