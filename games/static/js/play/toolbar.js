/** @import { Seat } from "./seat.js" */

import { enableAction, onAction, showAction } from "../ui/actions.js";
import { openDialog } from "../ui/dialogs.js";
import { isShortcut } from "../ui/dom.js";

/**
 * Wires the controls that every page with a table has.
 * @param {() => Seat | null} seat
 */
export function wireToolbar(seat) {
  onAction("undo", () => seat()?.table.undo());
  onAction("finish", () => seat()?.table.finish());
  onAction("play-on", () => {
    seat()?.deadEnds.dismiss();
    seat()?.table.focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "?" && isShortcut(event)) openDialog("keys");
  });
  // Moves that the server has not stored yet live only in this page.
  addEventListener("beforeunload", (event) => {
    if (seat()?.table.pending) event.preventDefault();
  });
}

/** @param {Seat | null} seat */
export function updateToolbar(seat) {
  enableAction("undo", Boolean(seat?.table.canUndo));
  showAction("finish", Boolean(seat?.table.canFinish));
}
