/** @import { StateFrame } from "../net/types.js" */

import { interruptWith } from "../ui/dialogs.js";
import { find, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { gettext, ngettext, npgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

/** Fills a meter of moves and the label after it. @type {(meter: string, count: number) => void} */
export function showMoves(meter, count) {
  setText(find(meter), count);
  setText(find(`${meter} + span`), npgettext("label under a number", "move", "moves", count));
}

/**
 * Shows how a practice or daily play has ended.
 * @param {StateFrame} state
 */
export function showOutcome(
  { status, end_reason, best, seq, start_home },
  { voided = false } = {},
) {
  const unwon = end_reason === "time_up" ? gettext("Time is up") : gettext("Game over");
  const ending = status === "won" ? gettext("You won!") : unwon;
  const title = voided ? gettext("This result was voided") : ending;
  setText(find("#outcome-title"), title);
  find("#outcome .trophy").hidden = status !== "won" || voided;
  setText(find("#final-home"), start_home ? `+${best.home - start_home}` : best.home);
  setText(find("#final-time"), clockText(best.time_ms));
  showMoves("#final-moves", seq);
  interruptWith("outcome");
  const values = { time: clockText(best.time_ms) };
  announce(title);
  announce(
    ngettext(
      "%(count)s card home in %(time)s.",
      "%(count)s cards home in %(time)s.",
      best.home - start_home,
      values,
    ),
  );
}
