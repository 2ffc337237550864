/** @import { Point } from "../chart/leads.js" */
/** @import { Frame, HistoryFrame, StateFrame } from "../net/types.js" */
/** @import { Handlers } from "../net/socket.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Entrant } from "./board-grid.js" */

import { ProgressChart } from "../chart/progress-chart.js";
import { serverNow } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { UNKNOWN } from "../rules/cards.js";
import { find, setText } from "../ui/dom.js";
import { clockText, ENDINGS, nowText, watchingText } from "../ui/format.js";
import { pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { keepAwake } from "../ui/wake-lock.js";
import { BoardGrid, standingsOf } from "./board-grid.js";

const SHORTEST_CHART_MS = 60_000;
const DRAW_EVERY_MS = 500;

/** A spectator's view of a live game: every board, the standings, the chart and the viewer count. */
export class SpectatorView {
  /** @type {Entrant[]} */
  #entrants = [];
  /** @type {Map<string, StateFrame>} */
  #states = new Map();
  /** @type {Map<string, Point[]>} */
  #points = new Map();
  /** @type {string[]} Ids of plays. */
  #away = [];
  /** @type {LiveSocket | null} */
  #socket = null;
  /** @type {Rules | null} */
  #rules = null;
  /** The time on the clock. Once the game is over, it stands there. */
  #nowMs = 0;
  /** @type {string | null} */
  #finishedAt = null;
  #element;
  #grid;
  #chart;

  /** @param {HTMLElement} element Filled in by `watch/_spectator_view.html`. */
  constructor(element) {
    this.#element = element;
    this.#grid = new BoardGrid(this.#part(".board-grid"));
    this.#chart = new ProgressChart(this.#part(".chart"));
    const fullScreen = this.#part("[data-full-screen]");
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.addEventListener("click", () =>
      document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen(),
    );
    setInterval(() => this.#drawTime(), DRAW_EVERY_MS);
  }

  get isOpen() {
    return Boolean(this.#socket);
  }

  /** Whether every board has ended. */
  get isOver() {
    return this.#states.size > 0 && [...this.#states.values()].every(({ ended }) => ended);
  }

  /**
   * Starts showing a game, in place of any other.
   * @param {string} path Of the game's page.
   * @param {Rules} rules
   * @param {Partial<Handlers> & { entrants?: Entrant[] }} options A race names its own entrants.
   */
  open(path, rules, { entrants = [], onFrame, onConnection, onRefused }) {
    this.close();
    this.#rules = rules;
    this.#setEntrants(entrants);
    this.#socket = new LiveSocket(`${path}/watch`, {
      onRefused,
      onFrame: (frame) => {
        this.#receive(frame);
        onFrame?.(frame);
      },
      onConnection: (live) => {
        if (live) this.#socket?.send({ type: "history" });
        onConnection?.(live);
      },
    });
  }

  close() {
    this.#socket?.close();
    this.#socket = null;
    keepAwake("watching", false);
    [this.#nowMs, this.#finishedAt] = [0, null];
    this.#states.clear();
    this.#points.clear();
    this.#setEntrants([]);
    this.#part("[data-veil]").hidden = true;
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "race") {
      const entrants = frame.racers.map(({ play, player }) => ({ key: play, player }));
      if (JSON.stringify(entrants) !== JSON.stringify(this.#entrants)) this.#setEntrants(entrants);
      this.#finishedAt = frame.finished_at;
      this.#away = frame.racers.filter(({ away }) => away).map(({ play }) => play);
      this.#caption();
    } else if (frame.type === "state") this.#show(frame);
    else if (frame.type === "history") this.#addHistory(frame);
    else if (frame.type === "audience")
      setText(this.#part("[data-audience]"), watchingText(Math.max(1, frame.watching)));
  }

  /** @param {Entrant[]} entrants */
  #setEntrants(entrants) {
    this.#entrants = entrants;
    if (this.#rules) this.#grid.setEntrants(this.#rules, entrants);
    for (const state of this.#states.values()) this.#show(state);
  }

  /** @param {StateFrame} state */
  #show(state) {
    const { play, view, time_ms, home, down } = state;
    this.#states.set(play, state);
    keepAwake("watching", !this.isOver);
    this.#grid.board(play)?.show(view);
    const points = this.#points.get(play) ?? [];
    const [, lastHome, lastDown] = points.at(-1) ?? [];
    if (home !== lastHome || down !== lastDown)
      this.#points.set(play, [...points, [time_ms, home, down]]);
    if (JSON.stringify(view).includes(UNKNOWN)) this.#part("[data-veil]").hidden = false;
    else if (this.isOver) this.#part("[data-veil]").hidden = true;
    this.#caption();
  }

  #caption() {
    const states = [...this.#states.values()];
    for (const [index, standing] of standingsOf(states.map(({ best }) => best)).entries()) {
      const { play, home: homeNow, best, end_reason } = states[index];
      const { home, down } = best;
      const away = this.#away.includes(play) ? pgettext("a racer is", "Away") : "";
      const note = ENDINGS[end_reason ?? ""] ?? (away || (homeNow < home ? nowText(homeNow) : ""));
      this.#grid.describe(play, { ...standing, home, down, note });
    }
  }

  /** @param {HistoryFrame} history */
  #addHistory({ play, points }) {
    const [until] = points[points.length - 1];
    const since = (this.#points.get(play) ?? []).filter(([time]) => time > until);
    this.#points.set(play, [...points, ...since]);
    this.#drawTime();
  }

  #drawTime() {
    const states = [...this.#states.values()];
    if (!states.length || !this.#element.clientWidth) return;
    const [{ started_at, deadline, start_home: startHome }] = states;
    const start = Date.parse(started_at ?? "");
    const limit = deadline ? Date.parse(deadline) - start : null;
    const lastMove = Math.max(...states.map(({ time_ms }) => time_ms));
    if (this.#finishedAt) this.#nowMs = Date.parse(this.#finishedAt) - start;
    else if (!this.isOver) this.#nowMs = Math.min(serverNow() - start, limit ?? Infinity);
    else this.#nowMs ||= lastMove;
    setText(this.#part(".spectator-clock"), clockText(limit ? limit - this.#nowMs : this.#nowMs));
    // A bot's last moves can be timed after the race's end.
    const nowMs = Math.max(this.#nowMs, lastMove);
    const series = this.#entrants.map(({ key, player }) => ({
      name: labelled(player),
      points: this.#points.get(key) ?? [],
    }));
    const ahead = this.isOver ? nowMs : Math.max(SHORTEST_CHART_MS, nowMs * 1.15);
    this.#chart.draw({ series, nowMs, startHome, durationMs: Math.min(ahead, limit ?? ahead) });
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.#element);
  }
}
