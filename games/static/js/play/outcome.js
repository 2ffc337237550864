/** @import { StateFrame } from "../net/types.js" */

import { openDialog } from "../ui/dialogs.js";
import { find, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";

/**
 * Shows how a practice or daily play has ended.
 * @param {StateFrame} state
 */
export function showOutcome({ status, end_reason, best, seq }) {
  const unwon = end_reason === "time_up" ? gettext("Time is up") : gettext("Game over");
  setText(find("#outcome-title"), status === "won" ? gettext("You won!") : unwon);
  find("#outcome .trophy").hidden = status !== "won";
  setText(find("#final-home"), best.home);
  setText(find("#final-time"), clockText(best.time_ms));
  setText(find("#final-moves"), seq);
  openDialog("outcome");
}
