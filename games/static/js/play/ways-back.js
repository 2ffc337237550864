/** @import { Seat } from "./seat.js" */
/** @import { WaysBack } from "../net/types.js" */

import { api } from "../net/api.js";
import { UNDO } from "../rules/moves.js";
import { findAll } from "../ui/dom.js";

/** @param {HTMLElement} button */
const wayOf = (button) => /** @type {"before_stock" | "best"} */ (button.dataset.way);

/** @type {(seat: Seat) => Promise<WaysBack>} */
const ask = (seat) => api("GET", `/plays/${seat.playId}/ways-back`);

/**
 * Shows a stuck player the buttons of those ways back that are open to them.
 * @param {Seat} seat
 */
export async function offerWaysBack(seat) {
  const buttons = findAll("[data-way]");
  for (const button of buttons) button.hidden = true;
  if (!buttons.length || !seat.table.canUndo) return;
  // Undo is on the toolbar anyway, so a failure here is not reported.
  const ways = await ask(seat).catch(() => null);
  for (const button of buttons) button.hidden = !ways?.[wayOf(button)];
}

/**
 * @param {Seat} seat
 * @param {HTMLElement} button
 */
export async function takeWayBack(seat, button) {
  // The player may have moved in circles since the offer, so the way is asked for again.
  await seat.allStored();
  const ways = await ask(seat);
  const moves = ways[wayOf(button)];
  if (!moves || ways.seq !== seat.table.moves) return;
  seat.deadEnds.dismiss();
  seat.table.rewind(moves.filter((move) => move === UNDO).length);
  seat.table.playLine(moves.filter((move) => move !== UNDO));
  seat.table.focus();
}
