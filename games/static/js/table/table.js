/** A board that can be played: it shows the server's view with the pending moves played on it. */

/** @import { PlayOptions } from "./play.js" */
/** @import { PredictedState } from "./predicted-state.js" */
/** @import { ErrorFrame, StateFrame } from "../net/types.js" */
/** @import { View } from "../rules/view.js" */

import { Board } from "../board/board.js";
import { Keyboard } from "../board/keyboard.js";
import { Pointer } from "../board/pointer.js";
import { autoplayIsOn } from "../board/settings.js";
import { playMoveSound, playSound } from "../board/sounds.js";
import { safeMove } from "../rules/autoplay.js";
import { finishingMoves } from "../rules/finish.js";
import { UNDO } from "../rules/moves.js";
import { predict, UNKNOWN_CARD } from "../rules/predict.js";
import { STOCK } from "../rules/view.js";
import { gettext } from "../ui/i18n.js";
import { controlsFor } from "./controls.js";
import {
  describeMove,
  describeTurned,
  describeUndo,
  highlightMove,
  refusalWords,
} from "./describe.js";
import { Finisher } from "./finisher.js";
import { LinePlayer } from "./line-player.js";
import { Play } from "./play.js";
import { StockTurner } from "./stock-turner.js";

// Automatic moves are sent at once. These only space out their flights.
const AUTOPLAY_GAP_MS = 110;
const FINISH_GAP_MS = 45;

/**
 * @typedef {object} TableOptions
 * @property {(text: string) => void} announce
 * @property {boolean} [sprint] Safe cards then go home whatever the setting, and a decided game ends.
 * @property {() => true | Promise<boolean>} [mayPeek] Asked before undoing a move that revealed cards.
 */

/** Fires `change` when a property changes, and `refusal` with `detail.message`. */
export class Table extends Play {
  #options;
  #board;
  #keyboard;
  #linePlayer;
  #turner;
  #finisher;
  #lifetime = new AbortController();
  /** Autoplay follows only the player's own moves, so what was undone stays undone. */
  #autoplayArmed = false;
  /** A refusal or another tab's move clears this until the player moves, so that nothing loops. */
  #mayFinish = true;
  /** @type {string[] | null} */
  #finishingMoves = null;

  /**
   * @param {HTMLElement} element
   * @param {PlayOptions & TableOptions} options
   */
  constructor(element, options) {
    super(options);
    this.#options = options;
    this.#board = new Board(element, options.rules, { playable: true });
    this.#linePlayer = new LinePlayer(
      (move) => this.#playFromLine(move),
      () => this.#changed(),
    );
    element.toggleAttribute("data-safe-undo", options.undo && Boolean(options.safeUndo));
    const view = () => (this.open?.blind === false ? this.view : null);
    const mayBuild = () => this.movesLeft !== 0;
    this.#finisher = new Finisher(options.rules, () => this.#changed());
    this.#turner = new StockTurner(options.rules, {
      view,
      mayBuild,
      press: (isFirst) => {
        const isMade = Boolean(this.#make(STOCK, !isFirst));
        this.#changed();
        return isMade;
      },
      onEnd: (move) => this.#endTurning(move),
    });
    const controls = controlsFor(options.rules, {
      view,
      mayBuild,
      play: (move) => this.play(move),
      refuse: (message) => this.#refuse(message),
      undo: () => this.undo(),
      finish: () => this.finish(),
      turnStock: () => this.turnStock(),
      interrupt: () => this.stopLine(),
      announce: options.announce,
    });
    const { signal } = this.#lifetime;
    new Pointer(this.#board, controls, signal);
    this.#keyboard = new Keyboard(this.#board, controls, signal);
    window.addEventListener("pagehide", () => this.saveHistory(), { signal });
    document.addEventListener("visibilitychange", () => this.saveHistory(), { signal });
  }

  get canFinish() {
    return this.#finishingMoves !== null;
  }

  get playingLine() {
    return this.#linePlayer.playing;
  }

  /** @param {StateFrame} frame */
  receiveState(frame) {
    const { view: before, status } = this;
    const ours = this.takeState(frame);
    const view = this.view ?? frame.view;
    if (this.ended || !ours) this.#halt();
    if (before && !ours) this.#mayFinish = false;
    if (!before && this.moves === 0) this.#board.deal(view);
    else this.#board.show(view);
    if (before && status !== "won" && this.status === "won") this.#board.celebrate();
    if (before && ours) this.#say(describeTurned(before, view), ...this.#autoplay());
    this.#changed();
  }

  /** @param {ErrorFrame} frame */
  receiveError(frame) {
    if (!this.takeError(frame) || !this.view) return;
    this.#halt();
    this.#mayFinish = false;
    this.#board.show(this.view);
    // Moves that came too late are reported as a loss. Any other refusal is about one move.
    if (frame.code === "illegal_move") this.#refuse(frame.message);
    else if (frame.code !== "not_running") this.#refuse(gettext("Harp did not accept that move."));
    this.#changed();
  }

  /**
   * @param {string} move
   * @returns {boolean} Whether it was made.
   */
  play(move) {
    this.stopLine();
    if (move === UNDO) return this.rewind(1);
    const words = this.#make(move);
    if (!words) return false;
    this.#autoplayArmed = true;
    this.#say(words, ...this.#autoplay());
    this.#changed();
    return true;
  }

  undo() {
    return this.rewind(this.open?.latestGroup || 1);
  }

  restart() {
    return this.rewind(Number.POSITIVE_INFINITY);
  }

  /**
   * @param {number} count
   * @param {string[]} line Moves to play after the undos.
   */
  rewind(count, line = []) {
    const predicted = this.open;
    if (!predicted) return false;
    if (count < 1) {
      this.playLine(line);
      return false;
    }
    this.#halt();
    if (!this.canUndo) {
      const { rules, undo, safeUndo } = this.#options;
      const atItsEnd = safeUndo ? "UNDO_STOPS" : "NOTHING_TO_UNDO";
      this.#refuse(refusalWords(rules, undo ? atItsEnd : "UNDO_OFF"));
      return false;
    }
    const undos = Math.min(count, predicted.depth);
    const leave = !predicted.wouldPeek(undos) || (this.#options.mayPeek?.() ?? true);
    if (leave !== true) {
      leave.then((isGiven) => isGiven && this.rewind(count, line));
      return false;
    }
    for (let done = 0; done < undos; done += 1) predicted.play(UNDO);
    this.#board.show(predicted.view);
    playSound("undo");
    this.#say(describeUndo(undos));
    this.#linePlayer.start(line);
    this.#changed();
    return true;
  }

  finish() {
    const moves = this.#finishingMoves;
    const predicted = this.open;
    if (!predicted) return false;
    this.#halt();
    if (!moves) {
      this.#refuse(gettext("The cards cannot all go straight home yet."));
      return false;
    }
    const views = [predicted.view];
    for (const [at, move] of moves.entries()) {
      predicted.play(move, at > 0);
      views.push(predicted.view);
    }
    // The clock runs until the server has the moves, so send them before drawing anything.
    this.flush();
    for (const at of moves.keys()) this.#showMove(views[at], views[at + 1], at * FINISH_GAP_MS);
    this.#say(gettext("Every card goes home."));
    this.#changed();
    return true;
  }

  /** In a game with a waste, turns the stock until the card that shows has a move. */
  turnStock() {
    if (this.#options.rules.stock !== "draw") return;
    this.#halt();
    this.#autoplayArmed = Boolean(this.#options.sprint);
    this.#turner.start();
  }

  /** @param {string | null} move */
  #endTurning(move) {
    const view = this.open?.view;
    if (!view) return;
    if (!move) return this.#refuse(gettext("Nothing played in a whole pass through the stock."));
    highlightMove(this.#board, view, move);
    const words = describeMove(this.#options.rules, view, move);
    this.#say(gettext("You can play: %(move)s", { move: words }));
  }

  /** Point out a move on the board, without making it. @param {string} move */
  suggest(move) {
    const { rules } = this.#options;
    const view = this.open?.view;
    if (!view || !predict(rules, view, move).view) return;
    highlightMove(this.#board, view, move);
    this.#say(gettext("Hint: %(move)s", { move: describeMove(rules, view, move) }));
  }

  /** @param {string[]} moves */
  playLine(moves) {
    if (!this.open) return;
    this.#halt();
    this.#linePlayer.start(moves);
    this.#changed();
  }

  stopLine() {
    this.#linePlayer.stop();
    this.#turner.stop();
  }

  focus() {
    this.#keyboard.focus();
  }

  /** Resolves when the cards are at rest, or a dialog may cover the win animation. */
  settled() {
    return this.#board.settled();
  }

  destroy() {
    this.#halt();
    this.#finisher.stop();
    this.#lifetime.abort();
    super.destroy();
    this.#board.destroy();
  }

  /**
   * Predicts a move and shows it, or refuses it.
   * @param {string} move
   * @returns {string | null} The move in words, if it was made.
   */
  #make(move, automatic = false, delay = 0) {
    const predicted = this.open;
    if (!predicted) return null;
    const { rules } = this.#options;
    const before = predicted.view;
    const rule = predicted.play(move, automatic);
    if (rule) {
      this.#refuse(refusalWords(rules, rule));
      return null;
    }
    this.#mayFinish = true;
    this.#showMove(before, predicted.view, delay);
    const turned = describeTurned(predict(rules, before, move).view ?? before, predicted.view);
    return `${describeMove(rules, before, move)} ${turned}`.trim();
  }

  /** @type {(before: View, after: View, delay: number) => void} */
  #showMove(before, after, delay) {
    this.#board.show(after, { delay });
    playMoveSound(before, after, delay);
  }

  /** Make every safe move. @returns {(string | null)[]} Those moves in words. */
  #autoplay() {
    const made = [];
    const isOn = this.#options.sprint || autoplayIsOn();
    while (this.#autoplayArmed && isOn && this.open && !this.open.blind) {
      const move = safeMove(
        this.#options.rules,
        this.open.view,
        !this.#options.undo || this.open.mayReveal,
      );
      if (!move) break;
      made.push(this.#make(move, true, (made.length + 1) * AUTOPLAY_GAP_MS));
    }
    return made;
  }

  /** @param {string} move */
  #playFromLine(move) {
    const predicted = this.open;
    if (!predicted) return "refused";
    const { rule } = predict(this.#options.rules, predicted.view, move);
    if (predicted.blind || rule === UNKNOWN_CARD) return "wait";
    const words = this.#make(move);
    this.#say(words);
    this.#changed();
    return words ? "played" : "refused";
  }

  /** Stop everything that moves cards by itself. */
  #halt() {
    this.#autoplayArmed = false;
    this.stopLine();
  }

  /** @param {PredictedState} predicted */
  #turnToTheEnd(predicted) {
    for (let made = 0; !finishingMoves(predicted.view, predicted.wholeWaste); made += 1) {
      const move = this.open && this.#finisher.next(predicted);
      if (!move) return;
      this.#halt();
      this.#make(move, true, made * FINISH_GAP_MS);
    }
  }

  #changed() {
    const finishesItself = this.#options.sprint && this.#mayFinish;
    if (finishesItself && this.open?.blind === false) this.#turnToTheEnd(this.open);
    const predicted = this.open;
    this.#finishingMoves =
      predicted && !predicted.blind ? finishingMoves(predicted.view, predicted.wholeWaste) : null;
    if (finishesItself && this.#finishingMoves) return void this.finish();
    this.#board.locked = !predicted;
    this.flush();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} message */
  #refuse(message) {
    playSound("refuse");
    this.#say(message);
    this.dispatchEvent(new CustomEvent("refusal", { detail: { message } }));
  }

  /** @param {(string | null)[]} sentences */
  #say(...sentences) {
    const text = sentences.filter(Boolean).join(" ");
    if (text) this.#options.announce(text);
  }
}
