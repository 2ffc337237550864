/** @import { Race } from "../net/types.js" */

import { LiveSocket } from "../net/socket.js";

/** @type {LiveSocket | undefined} */
let socket;

/**
 * Calls `follow` once a rematch is under way, and stops waiting for any earlier one.
 * Until then a spectator keeps the result, as the rematch may be called off.
 * @param {string} id
 * @param {(race: Race) => void} follow
 */
export function awaitRematch(id, follow) {
  socket?.close();
  socket = new LiveSocket(`/races/${id}/watch`, {
    onRefused: () => {}, // They have taken a seat in another tab.
    onFrame: (frame) => {
      if (frame.type !== "race" || !["running", "finished"].includes(frame.state)) return;
      socket?.close();
      follow(frame);
    },
  });
}
