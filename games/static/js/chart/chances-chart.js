/** @typedef {{ position: number, kind: string }} Mark */

import { percentText } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { svg } from "./markers.js";

const MARGIN = { top: 7, right: 10, bottom: 6, left: 34 };

/** A program's chances of winning, move by move, with the turning points marked. */
export class ChancesChart {
  #element;
  #plot = svg("svg", { "aria-hidden": "true" });
  /** @type {[position: number, share: number][]} */
  #points = [];
  /** @type {Mark[]} */
  #marks = [];
  #moves = 1;
  #position = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.append(this.#plot);
    new ResizeObserver(() => this.#draw()).observe(element);
  }

  /** @type {(points: [number, number][], marks: Mark[], moves: number) => void} */
  show(points, marks, moves) {
    [this.#points, this.#marks, this.#moves] = [points, marks, Math.max(1, moves)];
    this.#draw();
  }

  /** @param {number} position */
  seek(position) {
    if (position === this.#position) return;
    this.#position = position;
    this.#draw();
  }

  /** The move under a pointer. @param {number} clientX */
  positionAt(clientX) {
    const x = clientX - this.#element.getBoundingClientRect().left - MARGIN.left;
    return Math.round(Math.min(1, Math.max(0, x / (this.#width || 1))) * this.#moves);
  }

  get #width() {
    return Math.max(0, this.#element.clientWidth - MARGIN.left - MARGIN.right);
  }

  #draw() {
    const floor = Math.max(MARGIN.top, this.#element.clientHeight - MARGIN.bottom);
    /** @param {number} position */
    const x = (position) => Math.round(MARGIN.left + (position / this.#moves) * this.#width);
    /** @param {number} share */
    const y = (share) => Math.round(floor - share * (floor - MARGIN.top));
    const line = this.#points.map(([at, share]) => `${x(at)} ${y(share)}`).join("L");
    const axes = [0, 0.5, 1].flatMap((share) => [
      svg("path", { class: "chart-grid", d: `M${MARGIN.left} ${y(share) + 0.5}h${this.#width}` }),
      svg("text", { x: MARGIN.left - 5, y: y(share) + 3.5, "text-anchor": "end" }, percent(share)),
    ]);
    const marks = this.#marks.map(({ position, kind }) =>
      svg("circle", {
        class: `chart-marker ${kind}`,
        cx: x(position),
        cy: y(this.#shareAt(position)),
        r: 5,
      }),
    );
    this.#plot.replaceChildren(
      ...axes,
      svg("path", { class: "chances-area", d: line && `M${line}V${floor}H${x(0)}z` }),
      svg("path", { class: "chart-line chances-line", d: line && `M${line}` }),
      svg("path", { class: "chart-now", d: `M${x(this.#position)} 0V${floor}` }),
      ...marks,
    );
    this.#element.ariaLabel = gettext(
      "Chart of a program’s chances of winning: %(first)s at the start, %(now)s here, and %(last)s at the end.",
      {
        first: percent(this.#shareAt(0)),
        now: percent(this.#shareAt(this.#position)),
        last: percent(this.#shareAt(this.#moves)),
      },
    );
  }

  /** @param {number} position */
  #shareAt(position) {
    const next = this.#points.findIndex(([at]) => at >= position);
    if (next <= 0) return this.#points.at(next)?.[1] ?? 0;
    const [[from, before], [to, after]] = this.#points.slice(next - 1);
    return before + ((after - before) * (position - from)) / (to - from);
  }
}

/** @param {number} share */
const percent = (share) => percentText(share * 100);
