/** @import { Handlers } from "../net/socket.js" */
/** @import { Replay, SentFrame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Entrant } from "./board-grid.js" */
/** @import { Rerun } from "./rerun.js" */

import { ProgressChart } from "../chart/progress-chart.js";
import { api } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { onAction } from "../ui/actions.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { sleep } from "../ui/sleep.js";
import { keepAwake } from "../ui/wake-lock.js";
import { BoardGrid } from "./board-grid.js";
import { WatchedGame } from "./model.js";
import { captions, spectatorScreen } from "./screen.js";

const DRAW_EVERY_MS = 500;
/** The last position stays up for this long. A large audience spreads its requests out too. */
const [LINGER_MS, SPREAD_MS_A_VIEWER] = [4000, 5];

/** Shows a game in `watch/_spectator_view.html`, live or replayed. */
export class SpectatorView {
  game = new WatchedGame([]);
  /** It resolves once the end of a race has been shown and replayed. */
  ending = Promise.resolve();
  /** @type {LiveSocket | null} */
  #socket = null;
  /** @type {Rerun | null} */
  #rerun = null;
  /** @type {Rules | null} */
  #rules = null;
  #element = find(".spectator-view");
  #grid = new BoardGrid(find(".spectator-view .board-grid"));
  #chart = new ProgressChart(find(".spectator-view .chart"));
  /** @type {Entrant[]} */
  #entrants = [];
  #drawn = new WeakSet();

  constructor() {
    paint({ "[data-full-screen]": document.fullscreenEnabled });
    find("[data-full-screen]").addEventListener("click", () =>
      document.fullscreenElement ? document.exitFullscreen() : this.#element.requestFullscreen(),
    );
    onAction("enlarge-board", ({ dataset: { board = null } }) =>
      this.#grid.enlarge(this.#grid.enlarged === board ? null : board),
    );
    onAction("react", ({ dataset: { reaction } }) => {
      const frame = /** @type {SentFrame} */ ({ type: "react", reaction });
      if (this.game.reactionsLeft && this.#socket?.send(frame)) this.game.reactionsLeft -= 1;
    });
    setInterval(() => (this.isOpen || this.#rerun) && this.#drawTime(), DRAW_EVERY_MS);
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
    [this.game, this.#rules] = [game, rules];
    this.#socket = new LiveSocket(`${path}/watch`, {
      onRefused,
      onFrame: (frame) => {
        const wasRunning = game.race?.state === "running";
        game.receive(frame, serverNow());
        this.#drawBoards();
        if (["history", "race", "reactions"].includes(frame.type)) this.#drawTime();
        if (wasRunning && game.race?.state === "finished")
          this.ending = this.#showTheEnd(game, rules);
        keepAwake("watching", game.states.size > 0 && !game.isOver);
        onFrame?.(frame);
      },
      onConnection: (live) => {
        if (live) this.#socket?.send({ type: "history" });
        onConnection?.(live);
      },
    });
  }

  /**
   * Plays a replay in place of whatever is shown, and resolves a moment after its end.
   * @type {(replay: Replay, rules: Rules, label: string, isWhole?: boolean) => Promise<void>}
   */
  async replay(replay, rules, label, isWhole = true) {
    const { game } = this;
    const rerun = new (await import("./rerun.js")).Rerun(replay, label);
    if (game !== this.game) return;
    [this.#rerun, this.#rules] = [isWhole ? rerun : rerun.skipToTheFinish(), rules];
    await rerun.play(() => this.#drawBoards());
    if (this.#rerun === rerun) await sleep(LINGER_MS);
  }

  close() {
    this.#socket?.close();
    this.#socket = null;
    keepAwake("watching", false);
    this.game = new WatchedGame([]);
    this.#endRerun();
  }

  /** @type {(game: WatchedGame, rules: Rules) => Promise<void>} */
  async #showTheEnd(game, rules) {
    await sleep(LINGER_MS + Math.random() * game.audience * SPREAD_MS_A_VIEWER);
    const race = { race_id: game.race?.id ?? "" };
    if (game !== this.game || !game.racers.some(({ seq }) => seq)) return;
    // The result stands without it, so a failure is not reported.
    const replay = await api("GET /races/{race_id}/replay", race).catch(() => null);
    if (replay && game === this.game)
      await this.replay(replay, rules, gettext("Replay: the finish"), false);
    if (game === this.game) this.#endRerun();
  }

  #endRerun() {
    this.#rerun?.stop();
    this.#rerun = null;
    this.#drawBoards();
    this.#drawTime();
  }

  #drawBoards() {
    const game = this.#rerun?.game ?? this.game;
    if (game.entrants !== this.#entrants && this.#rules) {
      [this.#entrants, this.#drawn] = [game.entrants, new WeakSet()];
      this.#grid.setEntrants(this.#rules, game.entrants);
    }
    for (const [play, state] of game.states) {
      if (!this.#drawn.has(state)) this.#grid.board(play)?.show(state.view);
      this.#drawn.add(state);
    }
    for (const [play, caption] of captions(game)) this.#grid.describe(play, caption);
    this.#grid.feature(game.racers[0]?.key);
  }

  #drawTime() {
    const now = this.#rerun?.timeMs ?? serverNow();
    paint(spectatorScreen(this.game, this.#rerun, now));
    const chart = (this.#rerun?.game ?? this.game).timeline(now)?.chart;
    if (chart && this.#element.clientWidth) this.#chart.draw(chart);
  }
}
