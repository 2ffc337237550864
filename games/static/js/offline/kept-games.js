// The practice games that this browser holds: the latest, and those that the server has yet to get.

import { ifAllowed } from "../ui/storage.js";

/**
 * @typedef {object} Deal What `deal_data` gives a view.
 * @property {string} seed
 * @property {string} opening A sprint's, with spaces between its moves.
 * @property {string} sprint The last part of a sprint's path.
 * @property {string} grade
 * @property {number | null} par_moves
 * @property {number | null} par_ms
 */

/**
 * @typedef {object} KeptGame
 * @property {string} id The play's, or a random name if it began offline.
 * @property {string} game
 * @property {Deal} deal
 * @property {string[]} moves Those after the opening.
 * @property {number[]} times_ms
 * @property {"" | "won" | "resigned" | "move_limit"} end
 * @property {boolean} [isRefused] Whether sending it again would be no use.
 */

const LATEST = "harp.latest";
const UNSENT = "harp.game.";

/** @param {string} key @returns {KeptGame | null} */
const read = (key) => ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? "null"));

/** @param {string} start */
const keysFrom = (start) =>
  ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];

export const unsentGames = () => keysFrom(UNSENT).flatMap((key) => read(key) ?? []);

/** The latest comes last, and may be among the unsent too. */
export const keptGames = () => [...unsentGames(), ...[read(LATEST) ?? []].flat()];

/** @type {(game: KeptGame, isUnsent: boolean) => boolean} Says whether the browser had room. */
export const keep = (game, isUnsent) =>
  ifAllowed(() => {
    if (isUnsent) localStorage.setItem(UNSENT + game.id, JSON.stringify(game));
    localStorage.setItem(LATEST, JSON.stringify(game));
    return true;
  }) ?? false;

/** It stays if it has been played on since this copy was sent. @param {KeptGame} sent */
export function markSent({ id, moves, end }) {
  const held = read(UNSENT + id);
  if (held?.moves.length === moves.length && held.end === end) localStorage.removeItem(UNSENT + id);
}

/** Removes every game, and every move that is waiting to be sent. */
export function forgetGames() {
  for (const key of [LATEST, ...keysFrom(UNSENT), ...keysFrom("harp.unsent.")])
    localStorage.removeItem(key);
}

/** @param {Deal} deal */
export const openingOf = ({ opening }) => (opening ? opening.split(" ") : []);

/** @param {Deal | null} deal */
export const lengthOf = (deal) => (deal?.opening ? "sprint" : "full");

/** @param {{ game: string, deal: Deal }} kept */
export const pathOf = ({ game, deal }) =>
  `/play/${game}/${deal.sprint ? `sprints/${deal.sprint}` : deal.seed}`;
