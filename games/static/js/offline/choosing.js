// Finds the game that an address asks for, when there is no server to ask.

/** @import { Deal, KeptGame } from "./kept-games.js" */
/** @typedef {{ seeds: Record<string, string>, sprints: Deal[] }} Stock Each seed has its grade. */

import { pathOf } from "./kept-games.js";

/** @param {number} length */
const randomName = (length) =>
  [...crypto.getRandomValues(new Uint8Array(length))].map((n) => (n % 32).toString(32)).join("");

/** @type {<T>(items: T[]) => T | undefined} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @type {(game: string, deal: Deal, id?: string) => KeptGame} */
export const newGame = (game, deal, id = randomName(24)) => ({
  id,
  game,
  deal,
  moves: [],
  times_ms: [],
  end: "",
});

/**
 * A kept game to go on with, or a new one. Null if the address names a deal that is not at hand.
 * @type {(address: URL, stock: Stock, kept: KeptGame[]) => KeptGame | null}
 */
export function gameAt(address, stock, kept) {
  const here = kept.filter((one) => pathOf(one) === address.pathname);
  const asked = here.find(({ id }) => id === address.searchParams.get("play"));
  const resumed = asked ?? here.find(({ end }) => !end);
  if (resumed) return resumed;
  const deal = here[0]?.deal ?? dealAt(address, stock);
  return deal ? newGame(address.pathname.split("/")[2], deal) : null;
}

/** @type {(address: URL, stock: Stock) => Deal | undefined} */
function dealAt({ pathname, searchParams }, { seeds, sprints }) {
  const [named, key] = pathname.split("/").slice(3);
  const grade = searchParams.get("difficulty");
  if (key) return sprints.find(({ sprint }) => sprint === key);
  if (!named && searchParams.get("length") === "sprint")
    return anyOf(sprints.filter((deal) => deal.grade === (grade ?? "gentle")));
  const proven = anyOf(Object.keys(seeds).filter((seed) => seeds[seed] === grade));
  const seed = (named || searchParams.get("seed") || proven || randomName(8)).trim().toLowerCase();
  if (!/^[a-z0-9-]{1,64}$/.test(seed)) return undefined;
  return { seed, opening: "", sprint: "", grade: seeds[seed] ?? "", par_moves: null, par_ms: null };
}
