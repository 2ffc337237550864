// Sends the games that were played offline. The server stores each move once, however often it comes.

/** @import { KeptGame } from "./kept-games.js" */

import { api, Refusal, signIn } from "../net/api.js";
import { gettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { keep, markSent, openingOf, unsentGames } from "./kept-games.js";

const FINAL_REFUSALS = ["bad_record", "diverged", "invalid"];

/** @param {KeptGame} kept */
export async function sendGame(kept) {
  const [sent, opening] = [structuredClone(kept), openingOf(kept.deal)];
  await signIn();
  const play = await api("POST /offline-plays", {
    id: sent.id,
    game: sent.game,
    seed: sent.deal.seed,
    moves: [...opening, ...sent.moves],
    times_ms: [...opening.map(() => 0), ...sent.times_ms],
    opening: opening.length,
    stopped: sent.end === "resigned",
  }).catch((error) => {
    if (error instanceof Refusal && FINAL_REFUSALS.includes(error.code)) {
      keep(Object.assign(kept, { isRefused: true }), true);
      const values = { reason: error.message };
      tell(gettext("Harp could not accept a game that you played offline. %(reason)s", values));
    }
    throw error;
  });
  markSent(sent);
  return play;
}

/** @type {Promise<boolean> | null} */
let sending = null;

/** Resolves to whether all that the server would take has been sent. */
export function sendUnsent() {
  sending ??= sendEach().finally(() => {
    sending = null;
  });
  return sending;
}

async function sendEach() {
  for (const game of unsentGames().filter(({ isRefused }) => !isRefused)) {
    const play = await sendGame(game).catch(() => null);
    if (!play && !game.isRefused) return false;
  }
  return true;
}
