// Starts a race against a bot or a ghost.

/** @import { Terms } from "../net/types.js" */

import { api, signIn } from "../net/api.js";
import { find } from "../ui/dom.js";

/**
 * The server's terms for a race that is made on a page, from the page's `data-preset`.
 * @returns {Partial<Terms> & { difficulty: string }}
 */
const presetTerms = () => JSON.parse(find("[data-preset]").dataset.preset ?? "");

/** Any bot can be raced without the ladder, so a failure is not reported. @param {string} game */
export const ladderOf = (game) => api("GET /ladder/{game}", { game }).catch(() => null);

/** @type {(wanted: { game: string, length: string }, strength: string) => Promise<void>} */
export async function raceABot({ game, length }, strength) {
  const terms = { ...presetTerms(), game, length };
  if (length === "sprint")
    terms.difficulty = (await api("GET /ladder/{game}", { game })).grades[strength];
  const { id: race_id, host } = await api("POST /races", terms);
  await api("POST /races/{race_id}/bots", { race_id, strength }).catch((error) => {
    // Leaving calls off the race that has no bot. If that fails too, it expires by itself.
    const seat = { race_id, player_id: host ?? "" };
    api("DELETE /races/{race_id}/seats/{player_id}", seat).catch(() => {});
    throw error;
  });
  await enter(race_id);
}

/** A newcomer's first race. @param {string} game */
export async function raceTheFirstBot(game) {
  await signIn();
  await raceABot({ game, length: "sprint" }, "sleepy");
}

/** @param {string} play_id */
export async function raceAGhost(play_id) {
  await enter((await api("POST /plays/{play_id}/ghost", { play_id })).id);
}

/** @param {string} race_id */
async function enter(race_id) {
  await api("POST /races/{race_id}/ready", { race_id });
  location.assign(`/races/${race_id}`);
}
