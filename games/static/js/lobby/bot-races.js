// Starts a race against a bot or a ghost.

import { api } from "../net/api.js";
import { IDLE_LIMIT } from "../race/terms-form.js";

/**
 * @param {{game: string, length: string}} wanted
 * @param {string | undefined} strength
 */
export async function raceABot(wanted, strength) {
  const terms = { ...wanted, difficulty: "gentle", idle_limit: IDLE_LIMIT };
  const { id, host } = await api("POST", "/races", terms);
  await api("POST", `/races/${id}/bots`, { strength }).catch((error) => {
    // Leaving calls off the race that has no bot. If that fails too, it expires by itself.
    api("DELETE", `/races/${id}/seats/${host}`).catch(() => {});
    throw error;
  });
  await enter(id);
}

/** @param {string} playId */
export async function raceAGhost(playId) {
  await enter((await api("POST", `/plays/${playId}/ghost`)).id);
}

/** @param {string} raceId */
async function enter(raceId) {
  await api("POST", `/races/${raceId}/ready`);
  location.assign(`/races/${raceId}`);
}
