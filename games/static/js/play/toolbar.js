/** @import { Seat } from "./seat.js" */

import { enableAction, onAction, showAction } from "../ui/actions.js";
import { openDialog } from "../ui/dialogs.js";
import { find, isShortcut, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { takeWayBack } from "./ways-back.js";

/**
 * Wires the controls that every page with a table has.
 * @param {() => Seat | null} seat
 */
export function wireToolbar(seat) {
  onAction("undo", () => seat()?.table.undo());
  onAction("finish", () => seat()?.table.finish());
  onAction("turn-stock", () => seat()?.table.turnStock());
  onAction("way-back", (button) => {
    const seated = seat();
    return seated && takeWayBack(seated, button);
  });
  onAction("play-on", () => {
    seat()?.deadEnds.dismiss();
    seat()?.table.focus();
  });
  onAction("dismiss-loss", () => {
    find("#loss").hidden = true;
    seat()?.table.focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "?" && isShortcut(event)) openDialog("keys");
  });
  // Unsent moves are kept for the player's return, but a clock may run out before then.
  addEventListener("beforeunload", (event) => {
    if (seat()?.table.pending) event.preventDefault();
  });
}

/** @param {Seat | null} seat */
export function updateToolbar(seat) {
  enableAction("undo", Boolean(seat?.table.canUndo));
  setText(find("#undos-left"), seat?.table.undosLeft ?? "");
  const { view, ended } = seat?.table ?? {};
  enableAction("turn-stock", !ended && Boolean(view?.stock || view?.waste.count));
  const canFinish = Boolean(seat?.table.canFinish);
  if (canFinish && find("[data-action=finish]").hidden)
    announce(gettext("Every card can go home now. Press A to finish the game."));
  showAction("finish", canFinish);
}
