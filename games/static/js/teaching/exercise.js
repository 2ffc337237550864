/** @import { Rules, View } from "../rules/view.js" */
/** @typedef {{ move: string, text: string, is_shown: boolean, after: View }} Step */
/** @typedef {{ first: View, steps: Step[] }} Script */

import { Board } from "../board/board.js";
import { Keyboard } from "../board/keyboard.js";
import { Pointer } from "../board/pointer.js";
import { playMoveSound, playSound } from "../board/sounds.js";
import { parseTransfer } from "../rules/moves.js";
import { predict } from "../rules/predict.js";
import { isFoundation, STOCK } from "../rules/view.js";
import { controlsFor } from "../table/controls.js";
import { describeMove, highlightMove, refusalWords } from "../table/describe.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

/**
 * @typedef {object} Listeners
 * @property {() => void} onStep
 * @property {(reason: string | null) => void} onMiss With null if the move was a legal one.
 * @property {() => void} [onFinish]
 */

/** A board that takes only the moves of a script, which the engine has played beforehand. */
export class Exercise {
  /** How many steps are done. */
  done = 0;
  #rules;
  #script;
  #listeners;

  /**
   * @param {HTMLElement} element
   * @param {Rules} rules
   * @param {Script} script
   * @param {Listeners} listeners
   */
  constructor(element, rules, script, listeners) {
    this.#rules = rules;
    this.#script = script;
    this.#listeners = listeners;
    this.board = new Board(element, rules, { playable: true });
    const usual = controlsFor(rules, {
      view: () => (this.step ? this.view : null),
      mayBuild: () => true,
      play: (move) => this.#try(move),
      refuse: (reason) => this.#miss(reason),
      undo: () => {},
      finish: () => listeners.onFinish?.(),
      turnStock: () => this.#try(STOCK),
      interrupt: () => {},
      announce,
    });
    /** A tap on the right pile is right, wherever a tap would usually send its cards. */
    const tap = (/** @type {string} */ source, /** @type {number | null} */ count) => {
      const wanted = this.step?.move;
      const isRight = wanted && parseTransfer(wanted)?.source === source;
      return isRight ? this.#try(wanted) : usual.tap(source, count);
    };
    const { signal } = new AbortController();
    new Pointer(this.board, { ...usual, tap }, signal);
    this.keyboard = new Keyboard(this.board, { ...usual, tap }, signal);
    this.board.show(script.first, { animate: false });
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.#script.steps[this.done];
  }

  get view() {
    return this.#script.steps[this.done - 1]?.after ?? this.#script.first;
  }

  /** Lights up the next move, and returns it in words. */
  show() {
    if (!this.step) return "";
    highlightMove(this.board, this.view, this.step.move);
    return describeMove(this.#rules, this.view, this.step.move);
  }

  reset() {
    this.done = 0;
    this.board.show(this.view);
  }

  /** @param {string} move */
  #try(move) {
    const { step, view } = this;
    if (!step) return false;
    const { rule } = predict(this.#rules, view, move);
    if (rule || !isSameMove(move, step.move)) {
      this.#miss(rule ? refusalWords(this.#rules, rule) : null);
      return false;
    }
    this.done += 1;
    this.board.show(step.after);
    playMoveSound(view, step.after, 0);
    announce(gettext("Done: %(move)s", { move: describeMove(this.#rules, view, step.move) }));
    this.#listeners.onStep();
    return true;
  }

  /** @param {string | null} reason */
  #miss(reason) {
    playSound("refuse");
    this.#listeners.onMiss(reason);
  }
}

/** A card that goes home may be dropped on any foundation. @type {(a: string, b: string) => boolean} */
function isSameMove(a, b) {
  const [one, other] = [parseTransfer(a), parseTransfer(b)];
  if (!one || !other || a === b) return a === b;
  return one.source === other.source && isFoundation(one.target) && isFoundation(other.target);
}
