/** Play by keys. The cursor is the real focus, so a screen reader follows it. */

/** @import { Board } from "./board.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Pile } from "./pile.js" */
/** @import { Grip } from "../rules/choices.js" */

import { UNKNOWN } from "../rules/cards.js";
import { facesAt, HOME, isFoundation, isPile, pilesOf, STOCK, WASTE } from "../rules/view.js";
import { keyOf } from "../ui/dom.js";
import { pgettext } from "../ui/i18n.js";
import { describeHeld, topCards } from "./names.js";
import { isLeftHanded } from "./settings.js";
import { playSound } from "./sounds.js";

const TEXT_FIELDS = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";
const REPEATING = new Set(["arrowleft", "arrowright", "arrowup", "arrowdown", "u", "z"]);

export class Keyboard {
  #board;
  #controls;
  #cursor = "1";
  /** The cards picked up, and what their pile showed then. @type {(Grip & {faces: string}) | null} */
  #grip = null;

  /**
   * @param {Board} board
   * @param {Controls} controls
   * @param {AbortSignal} signal
   */
  constructor(board, controls, signal) {
    this.#board = board;
    this.#controls = controls;
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    board.surface.addEventListener("focusin", (event) => this.#follow(event.target), { signal });
    board.surface.addEventListener("pointerdown", () => this.#putAway(), { signal });
    board.addEventListener("change", () => this.#showGrip(), { signal });
  }

  /** Put the focus on the board, now or as soon as it has piles. */
  focus() {
    if (!this.#board.piles.size) {
      const asked = document.activeElement;
      const unlessMoved = () => {
        if (document.activeElement === asked || document.activeElement === document.body)
          this.focus();
      };
      this.#board.addEventListener("change", unlessMoved, { once: true });
      return;
    }
    // A focus ring would only confuse someone on a touch screen.
    const options = matchMedia("(pointer: coarse)").matches ? { focusVisible: false } : {};
    this.#board.piles.get(this.#cursor)?.element.focus({ preventScroll: true, ...options });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element) || event.defaultPrevented || altKey) return;
    if (target.closest(TEXT_FIELDS) || document.querySelector("dialog[open]")) return;
    const inside = this.#board.surface.contains(target);
    const onlyBoard = document.querySelectorAll(".board-surface.is-playable").length === 1;
    if (!inside && !onlyBoard) return;
    // On some layouts the digit keys type symbols unless shifted.
    const key = (!shiftKey && /^Digit(\d)$/.exec(event.code)?.[1]) || keyOf(event);
    if ((ctrlKey || metaKey) && (key !== "z" || shiftKey)) return;
    const cursorKeys = inside || (target === document.body && !this.#controls.locked());
    const action = this.#shortcut(key) ?? (cursorKeys ? this.#cursorKey(key) : undefined);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && !REPEATING.has(key)) return;
    this.#controls.interrupt();
    this.#board.surface.classList.add("has-keyboard");
    action();
  }

  /** Keys that work wherever the focus is. @type {(key: string) => (() => void) | undefined} */
  #shortcut(key) {
    const place = key === "0" ? "10" : key;
    if ((isPile(place) || place === WASTE) && this.#board.piles.has(place)) {
      return () => this.#choose(place);
    }
    /** @type {Record<string, () => void>} */
    const actions = {
      s: () => this.#tap(STOCK),
      d: () => this.#tap(STOCK),
      f: () => this.#sendHome(),
      u: () => this.#controls.undo(),
      z: () => this.#controls.undo(),
      a: () => this.#controls.finish(),
      t: () => this.#controls.turnStock(),
      r: () => this.#read(),
    };
    return actions[key];
  }

  /** Keys that mean something else on a button or a link. @type {(key: string) => (() => void) | undefined} */
  #cursorKey(key) {
    /** @type {Record<string, () => void>} */
    const actions = {
      arrowleft: () => this.#step(-1),
      arrowright: () => this.#step(1),
      arrowup: () => this.#climb(1),
      arrowdown: () => this.#climb(-1),
      home: () => this.#moveTo("1"),
      end: () => this.#moveTo([...this.#board.piles.keys()].at(-1)),
      enter: () => (this.#grip ? this.#choose(this.#cursor) : this.#tap(this.#cursor)),
      " ": () =>
        this.#grip?.source === this.#cursor ? this.#cancel() : this.#choose(this.#cursor),
      escape: () => this.#cancel(),
    };
    return actions[key];
  }

  /** Pick up from a place, or put down on it; the same place twice is a tap. @param {string} place */
  #choose(place) {
    const grip = this.#grip;
    if (place === STOCK || place === grip?.source) {
      this.#tap(place, grip && !grip.loose ? grip.count : null);
    } else if (grip && place !== WASTE) {
      this.#hold(null);
      this.#drop(grip, place);
    } else {
      this.#pickUp(place, this.#controls.reach(place, null), true);
    }
    this.#moveTo(place);
  }

  /** @type {(source: string, count: number, loose: boolean) => void} */
  #pickUp(source, count, loose) {
    const faces = this.#facesAt(source);
    const head = faces.at(-count);
    if (!count || !head) return;
    const grip = { source, count, loose, faces: faces.join() };
    this.#hold(grip);
    playSound("lift");
    this.#controls.announce(describeHeld(head, count, this.#controls.targets(grip)));
  }

  /** @type {(grip: Grip, target: string) => void} */
  #drop(grip, target) {
    if (this.#controls.locked()) return;
    if (!this.#controls.drop(grip, target)) this.#board.highlights.shake(grip.source, grip.count);
  }

  /** @type {(place: string, count?: number | null) => void} */
  #tap(place, count = null) {
    this.#hold(null);
    if (!this.#controls.locked() && !this.#controls.tap(place, count)) {
      this.#board.highlights.shake(place, count ?? 1);
    }
  }

  #sendHome() {
    const source = this.#grip?.source ?? this.#cursor;
    this.#hold(null);
    if (isFoundation(source)) this.#tap(source);
    else if (source !== STOCK) this.#drop({ source, count: 1, loose: false }, HOME);
  }

  #cancel() {
    if (this.#grip) this.#controls.announce(pgettext("the held cards were", "Put back."));
    this.#hold(null);
  }

  #putAway() {
    this.#hold(null);
    this.#board.surface.classList.remove("has-keyboard");
  }

  #read() {
    const { view, piles } = this.#board;
    if (!view) return;
    const places = [...pilesOf(view), ...(piles.has(WASTE) ? [WASTE] : [])];
    this.#controls.announce(topCards(view, places));
  }

  /** Left or right, round the piles or round the other places. @param {number} direction */
  #step(direction) {
    const row = this.#row(isPile(this.#cursor));
    const at = row.findIndex(({ place }) => place === this.#cursor);
    this.#moveTo(row.at((at + direction) % row.length)?.place);
  }

  /** On a held run, take more or fewer cards. Elsewhere, change rows. @param {number} direction */
  #climb(direction) {
    const grip = this.#grip;
    if (grip?.source === this.#cursor && this.#controls.reach(grip.source, 2) > 1) {
      const count = Math.max(1, grip.count + direction);
      const inRun = this.#controls.reach(grip.source, count) === count;
      this.#pickUp(grip.source, inRun ? count : grip.count, false);
      return;
    }
    const x = this.#board.piles.get(this.#cursor)?.origin.x ?? 0;
    const [nearest] = this.#row(!isPile(this.#cursor)).sort(
      (a, b) => Math.abs(a.origin.x - x) - Math.abs(b.origin.x - x),
    );
    this.#moveTo(nearest?.place);
  }

  /** The piles, or all other places, from left to right. @type {(piles: boolean) => Pile[]} */
  #row(piles) {
    const all = [...this.#board.piles.values()].filter(({ place }) => isPile(place) === piles);
    if (piles) return all;
    const homes = all.filter(({ place }) => isFoundation(place));
    const rest = all.filter((pile) => !homes.includes(pile));
    return isLeftHanded() ? [...rest, ...homes] : [...homes, ...rest.reverse()];
  }

  /** @param {string | undefined} place */
  #moveTo(place) {
    this.#board.piles.get(place ?? "")?.element.focus({ preventScroll: true });
  }

  /** The board is one tab stop, at the place last used. @param {EventTarget | null} focused */
  #follow(focused) {
    for (const { element, place } of this.#board.piles.values()) {
      element.tabIndex = element === focused ? 0 : -1;
      if (element === focused) this.#cursor = place;
    }
  }

  /** @param {(Grip & {faces: string}) | null} grip */
  #hold(grip) {
    if (!grip && !this.#grip) return;
    this.#grip = grip;
    this.#board.highlights.picked(grip?.source ?? "", grip?.count ?? 0);
    this.#board.highlights.targets(grip ? this.#controls.targets(grip) : []);
  }

  /** After the board changes, keep the grip only if its cards are as they were. */
  #showGrip() {
    const grip = this.#grip;
    if (!grip) return;
    const [then, now] = [grip.faces.split(","), this.#facesAt(grip.source)];
    const same =
      then.length === now.length && then.every((face, at) => face === now[at] || face === UNKNOWN);
    this.#hold(same && !this.#controls.locked() ? grip : null);
  }

  /** @param {string} place */
  #facesAt(place) {
    return this.#board.view ? facesAt(this.#board.view, place) : [];
  }
}
