/** @import { Frame } from "../net/types.js" */

import { signIn } from "../net/api.js";
import { LiveSocket } from "../net/socket.js";
import { onAction, showAction } from "../ui/actions.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { find, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";
import { keepAwake } from "../ui/wake-lock.js";
import { raceABot, raceAGhost } from "./bot-races.js";

const LOOKING = gettext("Looking for an opponent…");

/** The dialog that finds someone to race: from the queue, or else a bot or a ghost. */
export class OpponentFinder {
  /** @type {LiveSocket | null} */
  #queue = null;
  #game = "";
  #ghost = "";
  #titles;

  /** @param {Record<string, string>} titles Of the games, by key. */
  constructor(titles) {
    this.#titles = titles;
    find("#opponent").addEventListener("close", () => this.#leaveQueue());
    // Otherwise the Back button would restore this page and rejoin the queue.
    addEventListener("pagehide", () => {
      this.#leaveQueue();
      closeDialogs();
    });
    onAction("race-bot", ({ dataset }) =>
      this.#instead(() => raceABot(this.#game, dataset.strength)),
    );
    onAction("race-ghost", () => this.#instead(() => raceAGhost(this.#ghost)));
  }

  /** @param {string} game */
  async queue(game) {
    await this.#open(game, LOOKING);
    this.#joinQueue();
  }

  #joinQueue() {
    keepAwake("queue", true);
    find("#searching").hidden = false;
    this.#queue = new LiveSocket(`/queue/${this.#game}`, {
      onFrame: (frame) => this.#receive(frame),
      onConnection: (live) =>
        setText(find("#searching"), live ? LOOKING : gettext("Reconnecting…")),
      onRefused: (code) => {
        closeDialogs();
        tell(
          code === 4409
            ? gettext("You have joined another queue.")
            : gettext("You cannot join this queue."),
        );
      },
    });
  }

  /** @param {string} game */
  async chooseBot(game) {
    await this.#open(game, "");
    this.#offer(gettext("A bot sees only the cards that you would."), null);
  }

  /**
   * @param {string} game
   * @param {string} status
   */
  async #open(game, status) {
    await signIn();
    this.#leaveQueue();
    this.#game = game;
    setText(find("#opponent-title"), this.#titles[game]);
    setText(find("#searching"), status);
    find("#searching").hidden = !status;
    find("#bot-offer").hidden = true;
    openDialog("opponent");
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "matched") {
      // Translators: An opponent has been found.
      setText(find("#searching"), gettext("Found one!"));
      location.assign(`/races/${frame.race}`);
    } else if (frame.type === "offer") {
      this.#offer(gettext("Nobody yet. Keep waiting, or race now against:"), frame.ghost);
      announce(gettext("Nobody yet. You can keep waiting, or race a bot."));
    }
  }

  /**
   * @param {string} title
   * @param {string | null} ghost
   */
  #offer(title, ghost) {
    this.#ghost = ghost ?? "";
    setText(find("#bot-offer-title"), title);
    showAction("race-ghost", Boolean(ghost));
    find("#bot-offer").hidden = false;
  }

  /** @param {() => Promise<void>} race */
  async #instead(race) {
    const wasQueued = Boolean(this.#queue);
    this.#leaveQueue();
    find("#searching").hidden = true;
    try {
      await race();
    } catch (error) {
      // The dialog still offers to keep waiting, so the player goes back into the queue.
      if (wasQueued && find("#opponent", HTMLDialogElement).open) this.#joinQueue();
      throw error;
    }
  }

  #leaveQueue() {
    keepAwake("queue", false);
    this.#queue?.close();
    this.#queue = null;
  }
}
