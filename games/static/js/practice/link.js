/** @import { Handlers } from "../net/socket.js" */
/** @import { Play, SentFrame, StateFrame } from "../net/types.js" */
/** @import { KeptGame } from "../offline/kept-games.js" */
/** @import { Rules } from "../rules/view.js" */

import { api } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { keep, openingOf } from "../offline/kept-games.js";
import { localState } from "../offline/local-state.js";
import { sendGame } from "../offline/sending.js";
import { Dealer } from "../rules/dealer.js";
import { isOntoAPile, standingIn } from "../rules/moves.js";
import { isWon } from "../rules/view.js";
import { matchesPrediction } from "../table/unknown-cards.js";

/** A game that only waits out a shorter drop keeps its time. */
const GRACE_MS = 3000;
const RETRY_MS = 5000;
const MOST_MOVES = 10_000;

/**
 * Stands between a practice seat and the server. While that is out of reach, it answers the moves
 * itself and keeps them. Then it uploads them, and opens the socket again.
 */
export class PracticeLink {
  /** The play on the server, once there is one. @type {Play | null} */
  play;
  /** Whether the server lacks some of the game. */
  isUnsent = false;
  /** Whether the browser had room for the game. */
  isKept = true;
  /** @type {LiveSocket | null} */
  #socket = null;
  /** @type {Handlers} */
  #handlers = { onFrame: () => {} };
  #dealer;
  /** Whether the dealer's log is known to be the play's. */
  #isInStep;
  #isBusy = false;
  #startedAt;
  #timer = 0;
  #lifetime = new AbortController();
  #rules;
  #game;

  /**
   * @param {Rules} rules
   * @param {KeptGame} game
   * @param {Play | null} play Without one, the game begins offline.
   */
  constructor(rules, game, play) {
    this.#rules = rules;
    this.#game = game;
    this.play = play;
    this.#dealer = new Dealer(rules, game.deal.seed, openingOf(game.deal), game.moves);
    this.#isInStep = !play;
    this.isUnsent = !play && game.moves.length > 0;
    this.#startedAt = serverNow() - (game.times_ms.at(-1) ?? 0);
  }

  /** It stays the same when a game that began offline gets its id on the server. */
  get id() {
    return this.#game.id;
  }

  get isLocal() {
    return !this.#socket;
  }

  /** How many of the moves that stand were onto piles, once the log is known. */
  get spent() {
    const { moves } = this.#dealer;
    return this.#isInStep ? standingIn(moves).filter((at) => isOntoAPile(moves[at])).length : null;
  }

  /** @type {import("../table/predicted-state.js").Reveal} */
  reveal = (seq, move) => (this.#isInStep ? this.#dealer.play(seq, move) : null);

  /** @param {Handlers} handlers */
  open(handlers) {
    this.#handlers = handlers;
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.isLocal && this.#upload(), { signal });
    if (this.play) this.#connect(this.play.id);
    else queueMicrotask(() => this.#goLocal());
    return this;
  }

  /** @param {SentFrame} frame */
  send(frame) {
    if (this.#socket) return this.#socket.send(frame);
    const game = this.#game;
    if (game.end || (frame.type !== "move" && frame.type !== "resign")) return false;
    if (frame.type === "resign") game.end = "resigned";
    else if (frame.seq === game.moves.length + 1) this.#judge(frame.move);
    this.isUnsent = game.moves.length > 0;
    this.isKept = keep(game, this.isUnsent);
    queueMicrotask(() => this.#answer());
    return true;
  }

  reconnect() {
    this.#socket?.reconnect();
  }

  close() {
    this.#lifetime.abort();
    clearTimeout(this.#timer);
    this.#socket?.close();
  }

  /** @param {string} move */
  #judge(move) {
    const { moves, times_ms, deal } = this.#game;
    const view = this.#dealer.play(moves.length + 1, move);
    if (!view) return;
    moves.push(move);
    times_ms.push(Math.max(times_ms.at(-1) ?? 0, Math.round(serverNow() - this.#startedAt)));
    if (isWon(view)) this.#game.end = "won";
    else if (openingOf(deal).length + moves.length >= MOST_MOVES) this.#game.end = "move_limit";
  }

  #answer() {
    this.#handlers.onFrame(localState(this.#game, this.#dealer, this.#startedAt));
  }

  /** @param {string} playId */
  #connect(playId) {
    this.#awaitServer();
    this.#socket = new LiveSocket(`/plays/${playId}`, {
      onFrame: (frame) => {
        if (frame.type === "state") this.#follow(frame);
        this.#handlers.onFrame(frame);
      },
      onConnection: (live, closeCode) => {
        if (live) this.#stopWaiting();
        else this.#awaitServer();
        this.#handlers.onConnection?.(live, closeCode);
      },
    });
  }

  #awaitServer() {
    this.#timer ||= setTimeout(() => this.#goLocal(), GRACE_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Keeps the browser's copy up to the server's state. @param {StateFrame} state */
  #follow(state) {
    const { seq, view, time_ms, started_at, ended, status } = state;
    const [game, own] = [this.#game, this.#dealer.positions[seq]];
    this.#isInStep = own?.depth === state.undoable && matchesPrediction(own.view, view);
    if (!this.#isInStep) return void this.#fetchLog(state);
    this.#startedAt = Date.parse(started_at ?? "");
    game.moves = this.#dealer.moves.slice(0, seq);
    game.times_ms = game.moves.map((_, at) => game.times_ms[at] ?? time_ms);
    if (ended) game.end = status === "won" ? "won" : "resigned";
    keep(game, false);
  }

  /** For a game that was begun, or has been moved on, elsewhere. @param {StateFrame} state */
  async #fetchLog(state) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    // Without the log, cards wait for the server to name them. The next state tries again.
    const record = await api("GET /plays/{play_id}/record", { play_id: state.play }).catch(
      () => {},
    );
    if (record && !this.#lifetime.signal.aborted) {
      const [opening, moves] = [record.moves.splice(0, record.opening ?? 0), record.moves];
      this.#dealer = new Dealer(this.#rules, record.seed, opening, moves);
      this.#game.times_ms = record.times_ms?.slice(opening.length) ?? [];
      this.#follow(state);
    }
    this.#isBusy = false;
  }

  #goLocal() {
    this.#stopWaiting();
    if (this.#socket && (!this.#isInStep || this.#game.end)) return;
    this.#socket?.close();
    this.#socket = null;
    keep(this.#game, false);
    this.#answer();
    this.#handlers.onConnection?.(true);
    this.#timer = setTimeout(() => this.#upload(), RETRY_MS);
  }

  async #upload() {
    const game = this.#game;
    if (this.#isBusy || game.isRefused) return;
    this.#stopWaiting();
    this.#isBusy = true;
    const [count, end] = [game.moves.length, game.end];
    const play = await sendGame(game).catch(() => null);
    this.#isBusy = false;
    if (this.#lifetime.signal.aborted) return;
    if (!play || count < game.moves.length || end !== game.end) {
      this.#timer = setTimeout(() => this.#upload(), play ? 0 : RETRY_MS);
      return;
    }
    [this.play, this.isUnsent] = [play, false];
    this.#connect(play.id);
  }
}
