/** @import { StateFrame } from "../net/types.js" */
/** @import { Dealer } from "../rules/dealer.js" */
/** @import { KeptGame } from "./kept-games.js" */

import { compare } from "../rules/ranking.js";
import { cardsDown, cardsHome } from "../rules/view.js";

/**
 * The state that the server would send of a practice game, but for its verdict on dead ends.
 * @type {(game: KeptGame, dealer: Dealer, startedAt: number) => StateFrame}
 */
export function localState({ id, moves, times_ms, end }, { positions }, startedAt) {
  const scores = positions.slice(0, moves.length + 1).map(({ view }, seq) => ({
    home: cardsHome(view),
    down: cardsDown(view),
    time_ms: times_ms[seq - 1] ?? 0,
  }));
  const { view, depth } = positions[moves.length];
  return {
    type: "state",
    play: id,
    seq: moves.length,
    status: end === "won" ? "won" : "playing",
    ended: Boolean(end),
    end_reason: end || null,
    view,
    ...scores[moves.length],
    best: scores.reduce((best, score) => (compare(score, best) < 0 ? score : best)),
    undoable: depth,
    started_at: new Date(startedAt).toISOString(),
    deadline: null,
    start_home: scores[0].home,
    progress: 0,
    prospect: null,
    moves_left: null,
  };
}
