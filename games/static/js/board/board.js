/** Draws a view and animates the change to the next. It knows no rules of play and no socket. */

/** @import { Motion } from "./card.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Rules, View } from "../rules/view.js" */

import { foundationsOf, indexOf, isPile, isWon, pilesOf, STOCK, WASTE } from "../rules/view.js";
import { gettext } from "../ui/i18n.js";
import { Card } from "./card.js";
import { Celebration } from "./celebration.js";
import { make } from "./dom.js";
import { Highlights } from "./highlights.js";
import { layOut } from "./layout.js";
import { matchCards } from "./match.js";
import { HOW_TO_PLAY } from "./names.js";
import { Pile } from "./pile.js";
import { isLeftHanded, motionIsReduced, printIsLarge } from "./settings.js";
import { slotsAt, spread } from "./spread.js";

/** @typedef {(card: Card, place: string, index: number) => Motion | null} MotionFor */

const STOCK_GAP_MS = 22;
const DEAL_GAP_MS = 9;
/** How much higher than it is a board may be taken to be, at the cost of room for long piles. */
const MOST_LENT = 1.15;
const SPRING = "cubic-bezier(0.25, 1.35, 0.45, 1)";

/** Fires `change` after it has drawn a view, or been locked. */
export class Board extends EventTarget {
  surface = make("div", "board-surface");
  /** @type {Map<string, Pile>} */
  piles = new Map();
  highlights = new Highlights(this.piles);
  /** @type {View | null} */
  view = null;
  /** @type {Layout | null} */
  layout = null;
  /** The cards being dragged. A new view does not take them from the pointer. @type {Card[]} */
  held = [];
  #host;
  #rules;
  #playable;
  #celebration = new Celebration(this.surface);
  #lifetime = new AbortController();
  #observer = new ResizeObserver(() => this.#refit());

  /**
   * @param {HTMLElement} element
   * @param {Rules} rules
   */
  constructor(element, rules, { playable = false } = {}) {
    super();
    this.#host = element;
    this.#rules = rules;
    this.#playable = playable;
    // With the role "application", a screen reader passes arrow and digit keys to the page.
    this.surface.setAttribute("role", playable ? "application" : "group");
    this.surface.setAttribute("aria-label", gettext("%(game)s board", { game: rules.title }));
    if (playable) this.surface.setAttribute("aria-description", HOW_TO_PLAY);
    this.surface.classList.toggle("is-playable", playable);
    element.classList.add("board-host");
    element.append(this.surface);
    this.#observer.observe(this.surface);
    const { signal } = this.#lifetime;
    document.addEventListener("settingschange", () => this.#refit(), { signal });
  }

  /** @param {boolean} locked */
  set locked(locked) {
    if (locked === this.surface.classList.contains("is-locked")) return;
    this.surface.classList.toggle("is-locked", locked);
    this.release();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * The DOM changes at once. `delay` only postpones the animation.
   * @param {View} view
   */
  show(view, { animate = true, delay = 0 } = {}) {
    const before = JSON.stringify(this.view);
    if (animate && JSON.stringify(view) === before) return;
    const animated = this.view && animate && !motionIsReduced();
    let fromStock = 0;
    this.highlights.clearHint();
    this.#celebration.stop();
    this.#draw(view, (card, place) => {
      if (!animated || !card.place) return null;
      const turn = card.place === STOCK && place !== STOCK ? Math.min(fromStock++, 10) : 0;
      return { delay: delay + turn * STOCK_GAP_MS, raised: card.place !== place };
    });
  }

  /** Show a first view by dealing it from the stock, row by row. @param {View} view */
  deal(view) {
    const dealt = view.tableau.reduce((sum, { down, up }) => sum + down + up.length, 0);
    const tableau = view.tableau.map(() => ({ down: 0, up: [] }));
    this.#draw({ ...view, tableau, stock: view.stock + dealt }, () => null);
    this.#draw(view, (_, place, index) => {
      if (motionIsReduced() || !isPile(place)) return null;
      const row = Math.min(index, tableau.length - 1);
      const turn = row * (tableau.length - (row + 1) / 2) + indexOf(place);
      return { delay: turn * DEAL_GAP_MS, raised: true, duration: 260 };
    });
  }

  /** Let go of the held cards. Any that have not been played spring back. */
  release() {
    const held = this.held;
    this.held = [];
    for (const card of held) {
      card.element.classList.remove("is-held");
      const pile = this.piles.get(card.place);
      const motion = { delay: 0, raised: true, easing: SPRING, duration: 300 };
      if (pile)
        card.settle(pile.origin, pile.cards.indexOf(card) + 1, motionIsReduced() ? null : motion);
    }
    this.highlights.targets([]);
    this.highlights.aim(undefined);
  }

  /** Once the cards have landed, play the win animation. */
  celebrate() {
    const cards = [...this.piles.values()].flatMap((pile) => pile.cards);
    this.#celebration.start(this.#landed(), cards, () => this.layout);
  }

  async settled() {
    await (this.#celebration.opening ?? this.#landed());
  }

  destroy() {
    this.#celebration.stop();
    this.#observer.disconnect();
    this.#lifetime.abort();
    this.surface.remove();
    this.#host.classList.remove("board-host");
  }

  async #landed() {
    const flights = this.surface.getAnimations({ subtree: true });
    await Promise.allSettled(flights.map((animation) => animation.finished));
  }

  #refit() {
    if (!this.view) return;
    const layout = this.#measure(this.view);
    const key = (/** @type {Layout | null} */ one) =>
      JSON.stringify([one, ...(one?.places.values() ?? [])]);
    if (key(layout) === key(this.layout)) return;
    const isAlike =
      layout.width === this.layout?.width && layout.cardWidth === this.layout.cardWidth;
    // A notice that comes or goes must not end a drag, or the flights of a win.
    if (isAlike && isWon(this.view) && layout.print === this.layout?.print) return;
    this.#celebration.clear();
    if (!isAlike) this.release();
    this.layout = null;
    this.#draw(this.view, () => null);
  }

  /** @param {View} view */
  #measure({ tableau, foundations }) {
    const { clientWidth, clientHeight } = this.surface;
    const isCloseUp = Boolean(getComputedStyle(this.surface).getPropertyValue("--close-up"));
    // A notice takes height from a player's board, but must not resize its cards.
    const strip = (this.#playable && document.querySelector(".strip")?.clientHeight) || 0;
    const lent = isCloseUp ? Infinity : strip;
    const shape = {
      piles: tableau.length,
      foundations: foundations.length,
      waste: this.#rules.stock === "draw",
      watched: !this.#playable && !isCloseUp,
      diagram: tableau.length < this.#rules.piles,
      largePrint: printIsLarge(),
      usualHeight: Math.min(clientHeight + lent, clientHeight * MOST_LENT),
    };
    return layOut(clientWidth, clientHeight, shape, isLeftHanded());
  }

  /** Make the piles that a view needs, and the layout for them. @param {View} view */
  #prepare(view) {
    const waste = this.#rules.stock === "draw" ? [WASTE] : [];
    const places = [STOCK, ...waste, ...foundationsOf(view), ...pilesOf(view)];
    if (places.join() !== [...this.piles.keys()].join()) {
      this.layout = null;
      this.piles.clear();
      for (const place of places)
        this.piles.set(place, new Pile(place, this.#rules, this.#playable));
      this.surface.replaceChildren(...[...this.piles.values()].map((pile) => pile.element));
    }
    if (this.layout) return this.layout;
    this.layout = this.#measure(view);
    const { cardWidth, cardHeight, print, fan } = this.layout;
    this.surface.style.setProperty("--card-width", `${cardWidth}px`);
    this.surface.style.setProperty("--card-height", `${cardHeight}px`);
    this.surface.style.setProperty("--fan-x", `${fan.x}px`);
    this.surface.style.setProperty("--fan-y", `${fan.y}px`);
    this.surface.dataset.cards = print;
    return this.layout;
  }

  /** @type {(view: View, motionFor: MotionFor) => void} */
  #draw(view, motionFor) {
    this.view = view;
    const layout = this.#prepare(view);
    const piles = [...this.piles.values()];
    const wanted = new Map(piles.map(({ place }) => [place, slotsAt(view, place)]));
    const present = new Map(piles.map(({ place, cards }) => [place, cards]));
    const { cards, unused } = matchCards(present, wanted, () => new Card());
    for (const card of unused) card.element.remove();
    const lastHeld = this.held.at(-1);
    const stillHeld = lastHeld && cards.get(lastHeld.place)?.at(-1) === lastHeld;

    for (const pile of piles) {
      const { place } = pile;
      const slots = wanted.get(place) ?? [];
      pile.origin = layout.places.get(place) ?? pile.origin;
      pile.take(cards.get(place) ?? []);
      for (const [index, spot] of spread(layout, place, pile.origin, slots).entries()) {
        const card = pile.cards[index];
        const motion = motionFor(card, place, index);
        const inHand = card.place === place && this.held.includes(card);
        card.place = place;
        card.setFace(slots[index], layout.print, motion);
        card.fit(spot);
        if (!inHand) card.settle(pile.origin, index + 1, motion);
      }
      pile.frame(layout, view);
    }
    if (lastHeld && !stillHeld) this.release();
    this.dispatchEvent(new Event("change"));
  }
}
