/**
 * One card on the screen. Its element is always at its true place. An animation (a "flight")
 * only draws it elsewhere for a moment, so interrupting one cannot lose a card.
 */

/** @import { Point, Print } from "./layout.js" */
/** @import { Slot, Spot } from "./spread.js" */

import { suitOf, UNKNOWN } from "../rules/cards.js";
import { make, setAttribute } from "./dom.js";
import { drawFace } from "./face.js";
import { cardName } from "./names.js";

/**
 * `raised` cards pass over all others on their way.
 * @typedef {{delay: number, raised: boolean, easing?: string, duration?: number}} Motion
 */

const FLIGHT_MS = 200;
const TURN_MS = 180;
const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.25, 1)";
const FLYING_LAYER = 200;
const HELD_LAYER = 400;

export class Card {
  element = make("div", "playing-card");
  body = make("div", "playing-card-body", this.element);
  #front = make("div", "playing-card-front", this.body);
  #back = make("div", "playing-card-back", this.body);
  /** @type {string | null} */
  face = null;
  place = "";
  /** Where it lies when at rest. @type {Spot} */
  spot = { x: 0, y: 0, scale: 1, width: 0, height: 0, length: 0, strip: 1, hidden: false };
  /** Where it is, or is flying to. @type {Point} */
  #goal = this.spot;
  /** The corner of its place, which its transform starts from. @type {Point} */
  #origin = this.spot;
  #layer = 0;
  #drawn = "";
  #fitted = "";
  /** @type {{from: Point, animation: Animation} | null} */
  #flight = null;
  /** @type {Animation | null} */
  #raise = null;

  /** Where it is drawn now. This is computed, because measuring it would force a layout. */
  get position() {
    const progress = this.#flight?.animation.effect?.getComputedTiming().progress;
    if (!this.#flight || typeof progress !== "number") return this.#goal;
    const { from } = this.#flight;
    /** @param {keyof Point} key */
    const between = (key) => from[key] + (this.#goal[key] - from[key]) * progress;
    return { x: between("x"), y: between("y"), scale: between("scale") };
  }

  /**
   * @param {Slot} slot
   * @param {Print} print
   * @param {Motion | null} motion
   */
  setFace({ face, buried }, print, motion) {
    const named = buried ? null : face;
    setAttribute(this.element, "data-card", named);
    setAttribute(this.element, "role", named && "img");
    setAttribute(this.element, "aria-label", named && cardName(named));
    this.element.classList.toggle("is-buried", buried);
    // A card that slides under the waste's fan keeps the face that it had.
    if (face || !buried) this.face = face;

    const shown = this.face === UNKNOWN ? null : this.face;
    const drawing = shown ? `${shown}${print}` : "";
    if (drawing === this.#drawn) return;
    const turns = !drawing || !this.#drawn;
    this.#drawn = drawing;
    setAttribute(this.element, "data-suit", shown && suitOf(shown));
    this.#front.replaceChildren(...(shown ? [drawFace(shown, print)] : []));
    if (turns && motion) this.#turn(shown !== null, motion.delay);
  }

  /**
   * Give it a new resting place. `settle` takes it there.
   * @param {Spot} spot
   */
  fit(spot) {
    this.spot = spot;
    const { width, height, length, strip, hidden } = spot;
    const fitted = [width, height, length, strip, hidden].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    const { style } = this.element;
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.visibility = hidden ? "hidden" : "";
    style.setProperty("--length", `${length}px`);
    style.setProperty("--strip", strip.toFixed(2));
  }

  /**
   * @param {Point} origin
   * @param {number} layer
   * @param {Motion | null} motion Null to jump.
   */
  settle(origin, layer, motion) {
    const [to, formerLayer] = [this.spot, this.#layer];
    const unmoved = samePoint(to, this.#goal) && samePoint(origin, this.#origin);
    if (unmoved && motion && layer === formerLayer) return;
    const from = this.position;
    this.#origin = origin;
    this.#put(to, layer);
    if (motion?.raised !== false) this.#raise?.cancel();
    if (!motion) return;

    const { delay, raised, easing = EASE_OUT, duration = FLIGHT_MS } = motion;
    const path = { transform: [this.#transform(from), this.#transform(to)] };
    const animation = this.element.animate(path, { delay, duration, easing, fill: "backwards" });
    this.#flight = { from, animation };
    if (!raised) return;
    // z-index is animated separately, so that the browser can run the flight on the compositor.
    const takeOff = delay / (delay + duration);
    const layers = [formerLayer, formerLayer, FLYING_LAYER + layer, FLYING_LAYER + layer];
    this.#raise = this.element.animate(
      { zIndex: layers, visibility: ["visible", "visible"], offset: [0, takeOff, takeOff, 1] },
      delay + duration,
    );
  }

  /**
   * Draws it at `point` while it is dragged.
   * @param {Point} point
   * @param {number} layer
   */
  carry(point, layer) {
    this.#raise?.cancel();
    this.#put(point, HELD_LAYER + layer);
  }

  /** @type {(point: Point, layer: number) => void} */
  #put(point, layer) {
    this.#flight?.animation.cancel();
    this.#flight = null;
    this.#goal = point;
    this.#layer = layer;
    this.element.style.transform = this.#transform(point);
    this.element.style.zIndex = String(layer);
  }

  /** @param {Point} point */
  #transform({ x, y, scale }) {
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px) scale(${scale})`;
  }

  /** @type {(up: boolean, delay: number) => void} */
  #turn(up, delay) {
    if (!up) {
      this.body.animate({ scale: ["0.1 1", "1 1"] }, { duration: TURN_MS / 2, easing: "ease-out" });
      return;
    }
    /** @type {KeyframeAnimationOptions} */
    const timing = { delay, duration: TURN_MS, fill: "backwards" };
    const edgeOn = 0.35;
    this.body.animate({ scale: ["1 1", "0 1.05", "1 1"], offset: [0, edgeOn, 1] }, timing);
    this.#back.animate({ opacity: [1, 1, 0, 0], offset: [0, edgeOn, edgeOn, 1] }, timing);
  }
}

/** @type {(a: Point, b: Point) => boolean} */
const samePoint = (a, b) => a.x === b.x && a.y === b.y && a.scale === b.scale;
