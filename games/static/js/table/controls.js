/** Implements `Controls`: tells the pointer and keyboard what is legal, and makes their moves. */

/** @import { Controls } from "../board/controls.js" */
/** @import { Rules, View } from "../rules/view.js" */

import { cardName } from "../board/names.js";
import { runLength } from "../rules/cards.js";
import { dropMove, longestMovable, tapMove, targetsOf } from "../rules/choices.js";
import { ruleAgainstLifting, UNKNOWN_CARD } from "../rules/predict.js";
import { facesAt, isFoundation, isPile } from "../rules/view.js";
import { gettext } from "../ui/i18n.js";
import { refusalWords } from "./describe.js";

/**
 * @typedef {object} Seat
 * @property {() => View | null} view The view to act on; null while input is locked.
 * @property {() => boolean} mayBuild Whether a card may still move onto a pile.
 * @property {(move: string) => boolean} play
 * @property {(message: string) => void} refuse
 */

/**
 * @param {Rules} rules
 * @param {Seat & Pick<Controls, "undo" | "finish" | "turnStock" | "interrupt" | "announce">} seat
 * @returns {Controls}
 */
export function controlsFor(rules, { view: currentView, mayBuild, play, refuse, ...commands }) {
  return {
    ...commands,
    locked: () => !currentView(),

    reach(source, wanted) {
      const view = currentView();
      if (!view) return 0;
      const inRun = wanted && isPile(source) && wanted <= runLength(facesAt(view, source));
      return inRun ? wanted : longestMovable(rules, view, source);
    },

    targets(grip) {
      const view = currentView();
      const targets = view ? targetsOf(rules, view, grip) : [];
      return mayBuild() ? targets : targets.filter(isFoundation);
    },

    drop(grip, target) {
      const view = currentView();
      return view !== null && play(dropMove(rules, view, grip, target));
    },

    tap(source, count) {
      const view = currentView();
      if (!view) return false;
      const move = tapMove(rules, view, source, count);
      if (move) return play(move);
      const reason = whyStuck(rules, view, source, count ?? 1);
      if (reason) refuse(reason);
      return false;
    },
  };
}

/**
 * Why a tap moves nothing. Null if the place is empty, or its card is still being turned up.
 * @type {(rules: Rules, view: View, source: string, count: number) => string | null}
 */
function whyStuck(rules, view, source, count) {
  const faces = facesAt(view, source);
  if (!faces.length) return null;
  if (isFoundation(source)) return refusalWords(rules, "STAYS_HOME");
  const rule = ruleAgainstLifting(view, source, count);
  if (rule) return rule === UNKNOWN_CARD ? null : refusalWords(rules, rule);
  if (count > longestMovable(rules, view, source)) return refusalWords(rules, "ONE_AT_A_TIME");
  return gettext("The %(card)s has nowhere to go.", {
    card: cardName(faces[faces.length - count]),
  });
}
