/** Highlights on the board: legal targets, picked cards, hints and the shake of a refusal. */

/** @import { Pile } from "./pile.js" */

import { motionIsReduced } from "./settings.js";

export class Highlights {
  #piles;
  /** @type {Map<string, Element[]>} */
  #marked = new Map();

  /** @param {Map<string, Pile>} piles */
  constructor(piles) {
    this.#piles = piles;
  }

  /** @param {string[]} places */
  targets(places) {
    this.#mark("is-target", this.#elementsOf(places));
  }

  /** The target that a drop would go to. @param {string | undefined} place */
  aim(place) {
    this.#mark("is-aimed-at", this.#elementsOf([place]));
  }

  /** @type {(source: string, count: number) => void} */
  picked(source, count) {
    this.#mark("is-picked", this.#topCards(source, count));
  }

  /** @type {(source: string, count: number, target: string | undefined) => void} */
  hint(source, count, target) {
    const cards = this.#topCards(source, count);
    this.#mark("is-hinted", cards);
    this.#mark("is-hint-target", this.#elementsOf([cards.length ? target : source]));
    const from = this.#piles.get(source)?.cards.at(-count)?.spot;
    const pile = this.#piles.get(target ?? "");
    if (!from || !pile) return;
    const to = pile.cards.at(-1)?.spot ?? pile.origin;
    const share = Math.min(0.3, (from.width * 0.3) / Math.hypot(to.x - from.x, to.y - from.y));
    const lean = `${(to.x - from.x) * share}px ${(to.y - from.y) * share}px`;
    nudge(cards, ["0 0", lean, "0 0"], { duration: 520, iterations: 2, easing: "ease-in-out" });
  }

  clearHint() {
    this.#mark("is-hinted", []);
    this.#mark("is-hint-target", []);
  }

  /** @type {(source: string, count: number) => void} */
  shake(source, count) {
    nudge(this.#topCards(source, count), ["0", "-4px", "4px", "-2px", "0"], { duration: 240 });
  }

  /** @param {(string | undefined)[]} places */
  #elementsOf(places) {
    return places.flatMap((place) => this.#piles.get(place ?? "")?.element ?? []);
  }

  /** @type {(source: string, count: number) => Element[]} */
  #topCards(source, count) {
    const cards = this.#piles.get(source)?.cards ?? [];
    return count ? cards.slice(-count).map((card) => card.element) : [];
  }

  /** @type {(className: string, elements: Element[]) => void} */
  #mark(className, elements) {
    for (const element of this.#marked.get(className) ?? []) element.classList.remove(className);
    for (const element of elements) element.classList.add(className);
    this.#marked.set(className, elements);
  }
}

/** @type {(cards: Element[], translate: string[], timing: KeyframeAnimationOptions) => void} */
function nudge(cards, translate, timing) {
  if (motionIsReduced()) return;
  for (const card of cards) card.animate({ translate }, timing);
}
