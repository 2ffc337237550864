/** @import { Player } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @typedef {{ key: string, player: Player }} Entrant */
/** @typedef {{ place: number | null, leads: boolean, counts: string[], note: string }} Caption */

import { Board } from "../board/board.js";
import { seriesMarker } from "../chart/markers.js";
import { find, findAll, make, setText } from "../ui/dom.js";
import { ordinal, splitCount } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { build } from "../ui/screen.js";

/** The shape, as width over height, in which a board's cards come out largest. */
const BOARD_SHAPE = 1.25;
const MOST_IN_A_LINE = 4;

/** Boards side by side, any one of which can be enlarged. */
export class BoardGrid {
  /** @type {string | null} */
  enlarged = null;
  /** @type {Map<string, { figure: HTMLElement, board: Board }>} */
  #shown = new Map();
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    new ResizeObserver(() => this.#arrange()).observe(element);
  }

  clear() {
    for (const { board } of this.#shown.values()) board.destroy();
    this.#shown.clear();
    this.#element.replaceChildren();
    this.enlarged = null;
  }

  /**
   * Replaces every board with an empty one for each entrant.
   * @param {Rules} rules
   * @param {Entrant[]} entrants
   */
  setEntrants(rules, entrants) {
    this.clear();
    for (const [index, { key, player }] of entrants.entries()) {
      const surface = make("div");
      const enlarge = make("button", {
        class: "enlarge",
        "aria-label": gettext("Enlarge the board of %(name)s", { name: labelled(player) }),
        "aria-pressed": "false",
      });
      enlarge.addEventListener("click", () => this.enlarge(this.enlarged === key ? null : key));
      const figure = make("figure", { "data-play": key }, caption(player, index), surface, enlarge);
      this.#element.append(figure);
      this.#shown.set(key, { figure, board: new Board(surface, rules) });
    }
    this.#arrange();
  }

  /** @param {string} key */
  board(key) {
    return this.#shown.get(key)?.board;
  }

  /**
   * @param {string} key
   * @param {Caption} facts
   */
  describe(key, { place, leads, counts: [main, rest], note }) {
    const figure = this.#shown.get(key)?.figure;
    if (!figure) return;
    const texts = { place: place ? ordinal(place) : "", down: rest, note };
    for (const [part, text] of Object.entries(texts))
      setText(find(`figcaption .${part}`, HTMLElement, figure), text);
    const count = splitCount(main);
    for (const [at, part] of findAll("figcaption :is(.unit, .home)", figure).entries())
      setText(part, count[at]);
    figure.toggleAttribute("data-leads", leads);
  }

  /** Marks the board that a narrow screen shows, unless one is enlarged. @param {string} [key] */
  feature(key) {
    const isOutright = this.#shown.get(key ?? "")?.figure.hasAttribute("data-leads");
    if (!isOutright && this.#element.querySelector("[data-featured]")) return;
    for (const [its, { figure }] of this.#shown)
      figure.toggleAttribute("data-featured", its === key);
  }

  /** @param {string | null} key */
  enlarge(key) {
    this.enlarged = this.#shown.size > 1 ? key : null;
    for (const [its, { figure }] of this.#shown) {
      figure.classList.toggle("is-enlarged", its === this.enlarged);
      find(".enlarge", HTMLElement, figure).ariaPressed = String(its === this.enlarged);
    }
    this.#arrange();
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height, dataset, style } = this.#element;
    const count = this.#shown.size;
    if (this.enlarged) {
      const line = String(Math.min(MOST_IN_A_LINE, count - 1));
      dataset.rest = width > height ? "beside" : "below";
      style.setProperty(width > height ? "--rows" : "--columns", line);
      return;
    }
    /** @param {number} columns */
    const boardWidth = (columns) =>
      Math.min(width / columns, (height / Math.ceil(count / columns)) * BOARD_SHAPE);
    let best = 1;
    for (let columns = 2; columns <= count; columns += 1) {
      if (boardWidth(columns) > boardWidth(best)) best = columns;
    }
    delete dataset.rest;
    style.setProperty("--columns", String(best));
  }
}

/**
 * @param {Player} player
 * @param {number} index
 */
function caption(player, index) {
  const unit = () => make("span", { class: "unit" });
  const home = make("span", {}, unit(), make("b", { class: "home" }), unit());
  return make(
    "figcaption",
    {},
    make("b", { class: "place" }),
    seriesMarker(index),
    build(nameTag(player)),
    make("span", { class: "note" }),
    home,
    make("span", { class: "down soft" }),
  );
}
