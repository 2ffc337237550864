/** @import { Time } from "../net/clock.js" */
/** @import { Frame } from "../net/types.js" */
/** @import { Question } from "../ui/dialogs.js" */
/** @import { BoardData } from "../ui/dom.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Result } from "./result.js" */
/** @import { OwnPlay } from "./screen.js" */

import { playSound } from "../board/sounds.js";
import { api } from "../net/api.js";
import { readClock, serverNow, setClock } from "../net/clock.js";
import { markGoalKnown } from "../teaching/offer.js";
import { onAction } from "../ui/actions.js";
import { untilVisible } from "../ui/attention.js";
import { confirmed, interruptWith, openDialog } from "../ui/dialogs.js";
import { find, isShortcut } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { keepDrawing, paint } from "../ui/screen.js";
import { resultScreen } from "./result.js";
import { NO_PLAY } from "./screen.js";
import { Seat } from "./seat.js";
import { CONNECTING, connectionAfter, connectionScreen } from "./status.js";

/**
 * What a contest decides about its page.
 * @typedef {object} Contest
 * @property {(play: OwnPlay, time: Time) => Screen} screen It builds on `playScreen`.
 * @property {() => Omit<Question, "yes">} stopQuestion
 * @property {(play: OwnPlay) => Result | null} [result] It opens by itself, once for each `id`.
 * @property {() => unknown} [restart] By default every move is undone, and the clock runs on.
 * @property {boolean} [waysBack] Whether a stuck player is offered the ways back. By default they are.
 * @property {() => true | Promise<boolean>} [mayPeek] Asked before an undo of a move that revealed cards.
 * @property {(frame: Frame) => void} [onFrame] Called with each frame of the play's socket.
 * @property {(screen: Screen, time: Time) => void} [onDrawn]
 * @property {() => Promise<unknown>} [onResult] Fetches more for the result, which stands without it.
 */

const NO_RECAP = { recap: false, "recap-best": false, "recap-review": false };

/** The page of `plays/game.html`: the player's seat, its tools, the connection and the result. */
export class PlayPage {
  /** @type {Seat | null} */
  seat = null;
  #connection = CONNECTING;
  /** @type {string | undefined} */
  #resultId;
  /** @type {Screen} */
  #recap = {};
  #rules;
  #contest;

  /**
   * @param {BoardData} data
   * @param {Contest} contest
   */
  constructor({ rules, now }, contest) {
    this.#rules = rules;
    this.#contest = contest;
    if (now) setClock(now); // A page that was kept for offline use has no time.
  }

  /** Wires the tools, and keeps the page drawn from now on. */
  start() {
    /** @type {(action: string, work: (seat: Seat, button: HTMLElement) => unknown) => void} */
    const onTool = (action, work) =>
      onAction(action, (button) => this.seat && work(this.seat, button));
    onTool("undo", ({ table }) => table.undo());
    onTool("finish", ({ table }) => table.finish());
    onTool("turn-stock", ({ table }) => table.turnStock());
    onTool("restart", this.#contest.restart ?? undoEverything);
    onTool("way-back", (seat, { dataset }) =>
      seat.goBack(dataset.way === "best" ? "best" : "before_stock"),
    );
    onTool("stop", async (seat) => {
      seat.requireConnection();
      const question = { ...this.#contest.stopQuestion(), yes: gettext("Stop") };
      if (await confirmed(question)) await seat.resign();
    });
    onTool("close-notice", ({ table }) => table.focus());
    find("#loss").addEventListener("close", () => this.seat?.dismissLoss());
    find("#goal").addEventListener("close", markGoalKnown);
    addEventListener("keydown", (event) => {
      if (event.key === "?" && isShortcut(event)) openDialog("keys");
    });
    // Unsent moves are kept for the player's return, but a clock may run out before then.
    addEventListener("beforeunload", (event) => {
      if (this.seat?.table.pending) event.preventDefault();
    });
    keepDrawing(this.draw);
  }

  /**
   * Opens a play in place of any other.
   * @param {string | undefined} playId
   * @param {{ undo?: boolean, safe_undo?: boolean, length?: string }} terms
   * @param {import("./seat.js").Link} [link]
   */
  sit(playId, { undo = true, safe_undo = false, length = "full" } = {}, link = undefined) {
    if (playId === this.seat?.playId) return;
    this.seat?.leave();
    this.seat = null;
    if (!playId) return;
    this.seat = new Seat({
      rules: this.#rules,
      playId,
      link,
      undo,
      safeUndo: safe_undo,
      sprint: length === "sprint",
      mayPeek: this.#contest.mayPeek,
      waysBack: this.#contest.waysBack ?? true,
      onFrame: (frame) => {
        this.#contest.onFrame?.(frame);
        this.draw();
      },
      onConnection: this.onConnection,
      onChange: this.draw,
    });
  }

  /** For each socket that the page depends on. @param {boolean} live */
  onConnection = (live) => {
    this.#connection = connectionAfter(this.#connection, live, serverNow());
    this.draw();
  };

  draw = () => {
    const [play, time] = [this.seat?.play ?? NO_PLAY, readClock()];
    const result = this.#contest.result?.(play);
    if (result?.id !== this.#resultId) {
      [this.#resultId, this.#recap] = [result?.id, NO_RECAP];
      if (result) this.#present(result);
    }
    const screen = {
      ...connectionScreen(this.#connection, time.now),
      ...(result && resultScreen(result)),
      ...this.#recap,
      ...this.#contest.screen(play, time),
    };
    for (const { sound } of paint(screen)) if (sound) playSound(sound);
    this.#contest.onDrawn?.(screen, time);
  };

  /** @param {Result} result */
  async #present({ id, play, replay, spoken = [], sound, isQuiet }) {
    await this.seat?.table.settled();
    if (id !== this.#resultId) return;
    if (!isQuiet) interruptWith("result");
    for (const text of spoken) announce(text);
    if (sound) playSound(sound);
    const addRecap = async () => {
      // Its module is fetched only now, to keep a board's first load small.
      const recap = play && (await (await import("./recap.js")).fetchRecap(play, replay));
      if (recap && id === this.#resultId) this.#recap = recap;
    };
    // The result stands without these, so a failure is not reported.
    const seen = play && untilVisible().then(() => markSeen(id));
    await Promise.allSettled([addRecap(), seen, this.#contest.onResult?.()]);
  }
}

/** @param {Seat} seat */
async function undoEverything({ table }) {
  const text = gettext("Every move is undone. The clock runs on, and you keep your best score.");
  const question = { title: gettext("Back to the deal?"), text, yes: gettext("Restart") };
  if (await confirmed(question)) table.restart();
}

/** Other pages then stop offering it. @param {string} result_id */
export const markSeen = (result_id) => api("POST /me/results/{result_id}/seen", { result_id });
