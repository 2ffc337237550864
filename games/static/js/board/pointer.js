/** Taps and drags, by mouse, finger or pen. */

/** @import { Board } from "./board.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Pile } from "./pile.js" */
/** @import { Grip } from "../rules/choices.js" */

import { isPile, STOCK } from "../rules/view.js";
import { dropTarget, pileAt } from "./hit-test.js";
import { clamp } from "./layout.js";
import { playSound } from "./sounds.js";

/**
 * `depth` is the pressed card, counted from the top of its place.
 * @typedef {{pile: Pile, depth: number, x: number, y: number, time: number, finger: boolean}} Press
 */
/** @typedef {{press: Press, grip: Grip, legal: string[], dx: number, dy: number}} Drag */

/** In pixels: how far a press may miss a place, and how far it may wander before it is a drag. */
const HIT_MARGIN = { finger: 14, mouse: 2 };
const DRAG_THRESHOLD = { finger: 8, mouse: 4 };
/** A drag that is shorter and quicker than this counts as a tap. */
const SLOPPY_TAP = { pixels: 18, ms: 220 };
const DOUBLE_CLICK_MS = 230;
/** A click this soon after a `pointerup` is part of the same gesture, and is ignored. */
const CLICK_AFTER_RELEASE_MS = 1000;

export class Pointer {
  #board;
  #controls;
  /** By pointer id, so that two thumbs can take turns. @type {Map<number, Press>} */
  #presses = new Map();
  /** @type {Drag | null} */
  #drag = null;
  #lastMoveByTap = 0;
  /** @type {PointerEvent | null} */
  #lastRelease = null;

  /**
   * @param {Board} board
   * @param {Controls} controls
   * @param {AbortSignal} signal
   */
  constructor(board, controls, signal) {
    this.#board = board;
    this.#controls = controls;
    const { surface } = board;
    surface.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    surface.addEventListener("mousedown", (event) => this.#dropSecondClick(event), { signal });
    surface.addEventListener("click", (event) => this.#click(event), { signal });
    window.addEventListener("pointermove", (event) => this.#move(event), { signal });
    window.addEventListener("pointerup", (event) => this.#up(event), { signal });
    window.addEventListener("pointercancel", (event) => this.#cancel(event), { signal });
    board.addEventListener("change", () => this.#refreshTargets(), { signal });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.#controls.interrupt();
    this.#cancel(event);
    if (event.button !== 0 || this.#controls.locked()) return;
    const { x, y } = this.#locate(event);
    const finger = event.pointerType === "touch";
    const pile = pileAt(
      this.#board.piles.values(),
      x,
      y,
      finger ? HIT_MARGIN.finger : HIT_MARGIN.mouse,
    );
    if (!pile) return;
    const press = { pile, depth: pile.depthAt(x, y), x, y, time: event.timeStamp, finger };
    this.#presses.set(event.pointerId, press);
  }

  /** People double-click cards out of habit; the second click would play the one beneath. */
  #dropSecondClick(/** @type {MouseEvent} */ event) {
    if (event.detail !== 2 || event.timeStamp - this.#lastMoveByTap > DOUBLE_CLICK_MS) return;
    for (const [id, { finger, pile }] of this.#presses) {
      if (!finger && pile.place !== STOCK) this.#presses.delete(id);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const { x, y } = this.#locate(event);
    const wandered =
      Math.hypot(x - press.x, y - press.y) > DRAG_THRESHOLD[press.finger ? "finger" : "mouse"];
    if (!this.#drag && wandered) this.#lift(press);
    if (this.#drag?.press !== press) return;
    this.#carry(this.#drag, x, y);
    const target = this.#target(this.#drag);
    this.#board.highlights.aim(this.#drag.legal.find((place) => place === target));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#lastRelease = event;
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#move(event);
    this.#presses.delete(event.pointerId);
    const { x, y } = this.#locate(event);
    const distance = Math.hypot(x - press.x, y - press.y);
    const drag = this.#drag?.press === press ? this.#drag : null;
    if (!drag) {
      const stayed = distance < SLOPPY_TAP.pixels || press.pile.place === STOCK;
      if (stayed) this.#tap(press.pile, press.depth, press.finger, event.timeStamp);
      return;
    }
    this.#drag = null;
    // Another move, such as one from another tab, has ended the drag.
    if (!this.#board.held.length) return;
    const target = this.#target(drag);
    if (target) {
      this.#controls.drop(drag.grip, target);
    } else if (distance < SLOPPY_TAP.pixels && event.timeStamp - press.time < SLOPPY_TAP.ms) {
      this.#tap(press.pile, press.depth, press.finger, event.timeStamp);
    }
    this.#board.release();
  }

  /** @param {PointerEvent} event */
  #cancel({ pointerId }) {
    if (this.#drag && this.#drag.press === this.#presses.get(pointerId)) {
      this.#drag = null;
      this.#board.release();
    }
    this.#presses.delete(pointerId);
  }

  /** Screen readers and voice control click without pressing. @param {MouseEvent} event */
  #click({ target, isTrusted, timeStamp }) {
    const release = this.#lastRelease;
    const echo =
      release?.isTrusted === isTrusted && timeStamp - release.timeStamp < CLICK_AFTER_RELEASE_MS;
    if (echo || !(target instanceof Node)) return;
    this.#controls.interrupt();
    const pile = [...this.#board.piles.values()].find(({ element }) => element.contains(target));
    if (!pile) return;
    const index = pile.cards.findIndex(({ element }) => element.contains(target));
    this.#tap(pile, index < 0 ? 0 : pile.cards.length - index, false, timeStamp);
  }

  /** @type {(pile: Pile, depth: number, finger: boolean, time: number) => void} */
  #tap({ place }, depth, finger, time) {
    // A finger can only be sure to hit the top card, so a tap there means the whole pile.
    const count = isPile(place) && depth > (finger ? 1 : 0) ? depth : null;
    if (this.#controls.tap(place, count)) {
      this.#lastMoveByTap = time;
    } else if (!this.#controls.locked()) {
      this.#board.highlights.shake(place, count ?? 1);
    }
  }

  /** @param {Press} press */
  #lift(press) {
    const { pile, depth, finger } = press;
    if (pile.place === STOCK || !depth || this.#controls.locked()) return;
    const exact = !finger && isPile(pile.place) && pile.cards.at(-depth)?.face;
    const count = exact ? depth : this.#controls.reach(pile.place, depth);
    const head = pile.cards.at(-count)?.spot;
    if (!count || !head) return;
    const grip = { source: pile.place, count, loose: finger };
    // If the pressed card is not among those lifted, move the lifted cards under the pointer.
    const dx = clamp(press.x - head.x, 0, head.width * head.scale) / head.scale;
    const dy = clamp(press.y - head.y, 0, head.length * head.scale) / head.scale;
    this.#drag = { press, grip, legal: [], dx, dy };
    this.#board.held = pile.cards.slice(-count);
    for (const card of this.#board.held) card.element.classList.add("is-held");
    this.#board.highlights.clearHint();
    this.#refreshTargets();
    playSound("lift");
  }

  /** @type {(drag: Drag, x: number, y: number) => void} */
  #carry({ dx, dy }, x, y) {
    const { held, layout } = this.#board;
    if (!layout) return;
    const left = clamp(x - dx, -layout.cardWidth / 3, layout.width - layout.cardWidth / 1.5);
    const top = clamp(y - dy, -layout.cardHeight / 3, layout.height - layout.cardHeight / 3);
    for (const [index, card] of held.entries()) {
      card.carry({ x: left, y: top + card.spot.y - held[0].spot.y, scale: 1 }, index);
    }
  }

  /** @param {Drag} drag */
  #target({ grip, legal }) {
    const { piles, layout, held } = this.#board;
    if (!layout || !held.length) return undefined;
    return dropTarget(piles.values(), layout, held[0].position, grip.source, legal);
  }

  #refreshTargets() {
    if (!this.#drag || !this.#board.held.length) return;
    this.#drag.legal = this.#controls.targets(this.#drag.grip);
    this.#board.highlights.targets(this.#drag.legal);
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const { left, top } = this.#board.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
