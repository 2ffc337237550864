/** The text of a move: `parseTransfer` reads what `transferText` writes. */

import { HOME, isFoundation, isPile } from "./view.js";

/** @typedef {{source: string, target: string, count: number}} Transfer */

export const UNDO = "u";

const TRANSFER = /^(w|f?[1-9]\d?)-(f|f?[1-9]\d?)(?:x([2-9]|[1-9]\d))?$/;

/**
 * @param {string} text
 * @returns {Transfer | null} Null for the stock, an undo, or text that is no move.
 */
export function parseTransfer(text) {
  const [, source, target, count] = TRANSFER.exec(text) ?? [];
  if (!source || (isFoundation(source) && target === HOME)) return null;
  return { source, target, count: Number(count ?? 1) };
}

/**
 * @param {string} source
 * @param {string} target
 */
export const transferText = (source, target, count = 1) =>
  `${source}-${target}${count > 1 ? `x${count}` : ""}`;

/** Whether it spends one of a sprint's allowance. @param {string} move */
export const isOntoAPile = (move) => isPile(parseTransfer(move)?.target ?? "");

/** The indices of the moves that have not been undone. @param {string[]} moves */
export function standingIn(moves) {
  /** @type {number[]} */
  const indices = [];
  for (const [index, move] of moves.entries()) {
    if (move === UNDO) indices.pop();
    else indices.push(index);
  }
  return indices;
}
