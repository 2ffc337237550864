/** @import { Lead, Point, Series } from "./leads.js" */
/** @typedef {{ series: Series[], durationMs: number, nowMs: number }} Progress */

import { clockText, commaList, namedScore, percentText } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { leadChanges } from "./leads.js";
import { markerAt, seriesStyle, svg } from "./markers.js";

/** Around the plot, in pixels. The ribbon that shows who leads, and the times, lie below it. */
const MARGIN = { top: 7, right: 10, bottom: 24, left: 38 };
const RIBBON_DROP = 7;
const MARKER_GAP = 11;
const TICK_GAP = 64;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
/** The chart's height grows by so many percent at a time. */
const STEP = 20;

/** Progress over time, a line for each play, above a ribbon of who led. */
export class ProgressChart {
  #element;
  #plot = svg("svg", { "aria-hidden": "true" });
  #future = svg("rect", { class: "chart-future" });
  #cursor = svg("g");
  /** @type {Progress} */
  #progress = { series: [], durationMs: 1, nowMs: 0 };
  /** @type {Lead[]} */
  #leads = [];
  #frame = { width: 0, floor: 0, top: STEP };

  /** @param {HTMLElement} element The page's styles set its size. */
  constructor(element) {
    this.#element = element;
    element.classList.add("chart");
    element.setAttribute("role", "img");
    element.append(this.#plot);
    new ResizeObserver(() => this.draw(this.#progress)).observe(element);
    this.draw(this.#progress);
  }

  /**
   * Points are in order of time. Any after `nowMs` are dimmed.
   * @param {Progress} progress
   */
  draw(progress) {
    this.#progress = { ...progress, durationMs: Math.max(1, progress.durationMs) };
    const { series, nowMs } = progress;
    this.#leads = series.length > 1 ? leadChanges(series) : [];
    const most = Math.max(1, ...series.map(({ points }) => furthest(points)));
    this.#frame = {
      width: Math.max(0, this.#element.clientWidth - MARGIN.left - MARGIN.right),
      floor: Math.max(MARGIN.top, this.#element.clientHeight - MARGIN.bottom),
      top: Math.ceil(most / STEP) * STEP,
    };
    const until = Math.max(nowMs, ...series.map(({ points }) => points.at(-1)?.[0] ?? 0));
    this.#plot.replaceChildren(
      ...this.#axes(),
      ...series.map(({ points }, index) => this.#line(points, index, until)),
      this.#future,
      ...this.#ribbon(until),
      this.#cursor,
    );
    this.seek(nowMs);
  }

  /**
   * Moves only the cursor, which is cheap enough to do on every frame.
   * @param {number} nowMs
   */
  seek(nowMs) {
    this.#progress.nowMs = nowMs;
    const { width, floor } = this.#frame;
    const x = this.#x(nowMs);
    const rest = { x, y: 0, width: Math.max(0, MARGIN.left + width + 2 - x), height: floor + 2 };
    for (const [name, value] of Object.entries(rest)) this.#future.setAttribute(name, `${value}`);
    const percents = this.#progress.series.map(({ points }) => progressAt(points, nowMs));
    this.#cursor.replaceChildren(
      svg("path", { class: "chart-now", d: `M${x} 0V${floor + 2}` }),
      ...percents.map((percent, index) => markerAt(index, x, this.#y(percent))),
    );
    this.#element.setAttribute("aria-label", this.#describe(percents));
  }

  /** The time under a pointer. @param {number} clientX */
  timeAt(clientX) {
    const x = clientX - this.#element.getBoundingClientRect().left - MARGIN.left;
    return Math.min(1, Math.max(0, x / (this.#frame.width || 1))) * this.#progress.durationMs;
  }

  /** @param {number} time */
  #x(time) {
    const share = Math.min(1, Math.max(0, time / this.#progress.durationMs));
    return Math.round(MARGIN.left + share * this.#frame.width);
  }

  /** @param {number} percent */
  #y(percent) {
    const { floor, top } = this.#frame;
    return Math.round(floor - (percent / top) * (floor - MARGIN.top));
  }

  #axes() {
    const { width, floor, top } = this.#frame;
    const { durationMs } = this.#progress;
    const levels = floor > 70 ? [0, top / 2, top] : [0, top];
    const parts = levels.flatMap((percent) => {
      const y = this.#y(percent);
      return [
        svg("path", { class: "chart-grid", d: `M${MARGIN.left} ${y + 0.5}h${width}` }),
        svg("text", { x: MARGIN.left - 7, y: y + 3.5, "text-anchor": "end" }, percentText(percent)),
      ];
    });
    const least = (durationMs / 1000) * (TICK_GAP / Math.max(width, TICK_GAP));
    const seconds = TICK_SECONDS.find((one) => one >= least) ?? Math.ceil(least / 3600) * 3600;
    for (let time = 0; time <= durationMs; time += seconds * 1000) {
      const x = this.#x(time);
      const anchor = x > MARGIN.left + width - 12 ? "end" : "middle";
      const y = floor + MARGIN.bottom - 2;
      parts.push(svg("text", { x, y, "text-anchor": anchor }, clockText(time)));
    }
    return parts;
  }

  /**
   * @param {Point[]} points
   * @param {number} index
   * @param {number} until
   */
  #line(points, index, until) {
    // One step for each pixel, however long the log.
    const steps = new Map(points.map(([time, , , percent]) => [this.#x(time), this.#y(percent)]));
    const path = [...steps].map(([x, y], step) => (step ? `H${x}V${y}` : `M${x} ${y}`));
    const { colour, dash } = seriesStyle(index);
    const d = path.length ? `${path.join("")}H${this.#x(until)}` : "";
    return svg("path", { class: "chart-line", d, stroke: colour, "stroke-dasharray": dash });
  }

  /** @param {number} until */
  #ribbon(until) {
    const y = this.#frame.floor + RIBBON_DROP;
    const spells = [];
    const markers = [];
    let crowdedFrom = Number.POSITIVE_INFINITY;
    // Newest first, so that when changes are too close for a marker each, the last one gets it.
    for (const [position, { time, leader }] of [...this.#leads.entries()].reverse()) {
      const x = this.#x(time);
      const d = `M${x} ${y}H${this.#x(this.#leads[position + 1]?.time ?? until)}`;
      spells.push(svg("path", { class: "chart-lead", d, stroke: seriesStyle(leader).colour }));
      if (x > crowdedFrom) continue;
      crowdedFrom = x - MARKER_GAP;
      const rule = svg("path", { class: "chart-change", d: `M${x + 0.5} ${MARGIN.top}V${y}` });
      markers.push(rule, markerAt(leader, x, y));
    }
    return [...spells, ...markers];
  }

  /** @param {number[]} percents */
  #describe(percents) {
    const { series, nowMs } = this.#progress;
    const counts = commaList(
      series.map(({ name }, index) => namedScore(name, percentText(percents[index]))),
    );
    const values = { time: clockText(nowMs), counts };
    // Translators: "counts" is a list such as "Ann: 12%, Bob: 9%".
    const chart = gettext("Chart of progress over time. At %(time)s: %(counts)s.", values);
    const leads = this.#leads.filter(({ time }) => time <= nowMs);
    const latest = leads.at(-1);
    if (!latest) return chart;
    const leader = ngettext(
      "%(name)s has led since %(time)s, after %(count)s change of lead.",
      "%(name)s has led since %(time)s, after %(count)s changes of lead.",
      leads.length - 1,
      { name: series[latest.leader].name, time: clockText(latest.time) },
    );
    return `${chart} ${leader}`;
  }
}

/** @param {Point[]} points */
const furthest = (points) => points.reduce((most, point) => Math.max(most, point[3]), 0);

/** @type {(points: Point[], time: number) => number} */
const progressAt = (points, time) => points.findLast((point) => point[0] <= time)?.[3] ?? 0;
