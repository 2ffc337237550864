/** @import { Handlers } from "../net/socket.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Entrant } from "./board-grid.js" */

import { ProgressChart } from "../chart/progress-chart.js";
import { serverNow } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { find } from "../ui/dom.js";
import { paint } from "../ui/screen.js";
import { keepAwake } from "../ui/wake-lock.js";
import { BoardGrid } from "./board-grid.js";
import { WatchedGame } from "./model.js";

const DRAW_EVERY_MS = 500;

/** Shows a live game in `watch/_spectator_view.html`: every board, the chart and the viewer count. */
export class SpectatorView {
  game = new WatchedGame([]);
  /** @type {LiveSocket | null} */
  #socket = null;
  #element = find(".spectator-view");
  #grid = new BoardGrid(find(".spectator-view .board-grid"));
  #chart = new ProgressChart(find(".spectator-view .chart"));

  constructor() {
    paint({ "[data-full-screen]": document.fullscreenEnabled });
    find("[data-full-screen]").addEventListener("click", () =>
      document.fullscreenElement ? document.exitFullscreen() : this.#element.requestFullscreen(),
    );
    setInterval(() => this.isOpen && this.#drawTime(), DRAW_EVERY_MS);
  }

  get isOpen() {
    return Boolean(this.#socket);
  }

  /**
   * Starts showing a game, in place of any other.
   * @param {string} path Of the game's page.
   * @param {Rules} rules
   * @param {Partial<Handlers> & { entrants?: Entrant[] }} options A race names its own entrants.
   */
  open(path, rules, { entrants = [], onFrame, onConnection, onRefused }) {
    this.close();
    const game = new WatchedGame(entrants);
    this.game = game;
    this.#grid.setEntrants(rules, entrants);
    this.#socket = new LiveSocket(`${path}/watch`, {
      onRefused,
      onFrame: (frame) => {
        const before = game.entrants;
        game.receive(frame, serverNow());
        if (game.entrants !== before) this.#grid.setEntrants(rules, game.entrants);
        for (const [play, state] of game.states) {
          if (state === frame || game.entrants !== before) this.#grid.board(play)?.show(state.view);
        }
        for (const [play, caption] of game.captions) this.#grid.describe(play, caption);
        if (frame.type === "history") this.#drawTime();
        keepAwake("watching", game.states.size > 0 && !game.isOver);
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
    this.game = new WatchedGame([]);
    this.#grid.clear();
    this.#drawTime();
  }

  #drawTime() {
    paint(this.game.screen(serverNow()));
    const chart = this.game.timeline(serverNow())?.chart;
    if (chart && this.#element.clientWidth) this.#chart.draw(chart);
  }
}
