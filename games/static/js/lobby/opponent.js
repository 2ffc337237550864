/** @import { Frame } from "../net/types.js" */
/** @import { Length } from "../ui/length.js" */

import { signIn } from "../net/api.js";
import { onAction, showAction } from "../ui/actions.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { find, findAll, setText } from "../ui/dom.js";
import { titleOf } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";
import { raceABot, raceAGhost } from "./bot-races.js";
import { markLadder } from "./ladder.js";
import { Queues } from "./queues.js";

const LOOKING = gettext("Looking for an opponent…");

const boxes = () => /** @type {HTMLInputElement[]} */ (findAll("#more-queues input"));

/** The dialog that finds someone to race: from the queues, or else a bot or a ghost. */
export class OpponentFinder {
  #queues = new Queues({
    onFrame: (frame, queue) => this.#receive(frame, queue),
    onConnection: (live) => setText(find("#searching"), live ? LOOKING : gettext("Reconnecting…")),
    onRefused: () => {
      closeDialogs();
      tell(gettext("You cannot join this queue."));
    },
  });
  /** @type {{game: string, length: Length}} */
  #wanted = { game: "", length: "sprint" };
  #ghost = "";
  #titles;

  /** @param {Record<string, string>} titles Of the games, by key. */
  constructor(titles) {
    this.#titles = titles;
    find("#opponent").addEventListener("close", () => this.#queues.waitIn([]));
    // Otherwise the Back button would restore this page and rejoin the queue.
    addEventListener("pagehide", () => {
      this.#queues.waitIn([]);
      closeDialogs();
    });
    find("#more-queues").addEventListener("change", () => this.#joinQueues());
    find("#practise-meanwhile").addEventListener("click", () => this.#queues.carry());
    onAction("race-bot", ({ dataset }) =>
      this.#instead(() => raceABot(this.#wanted, dataset.strength)),
    );
    onAction("race-ghost", () => this.#instead(() => raceAGhost(this.#ghost)));
  }

  get #firstQueue() {
    return Queues.nameOf(this.#wanted.game, this.#wanted.length);
  }

  /** @type {(game: string, length: Length) => Promise<void>} */
  async queue(game, length) {
    await this.#open(game, length, LOOKING);
    for (const box of boxes()) {
      box.disabled = box.value === this.#firstQueue;
      box.checked = box.disabled;
    }
    const query = length === "sprint" ? "length=sprint" : "difficulty=gentle";
    find("#practise-meanwhile", HTMLAnchorElement).href = `/play/${game}?${query}`;
    this.#joinQueues();
  }

  #joinQueues() {
    find("#searching").hidden = false;
    find("#while-waiting").hidden = false;
    this.#queues.waitIn(boxes().flatMap(({ checked, value }) => (checked ? [value] : [])));
  }

  /** @type {(game: string, length: Length) => Promise<void>} */
  async chooseBot(game, length) {
    await this.#open(game, length, "");
    this.#offer(
      gettext("Climb the ladder, from the slowest bot to the best. None sees a hidden card."),
      null,
    );
  }

  /** @type {(game: string, length: Length, status: string) => Promise<void>} */
  async #open(game, length, status) {
    await signIn();
    this.#leaveQueues();
    this.#wanted = { game, length };
    setText(find("#opponent-title"), titleOf(this.#titles[game], length));
    setText(find("#searching"), status);
    find("#bot-offer").hidden = true;
    openDialog("opponent");
  }

  /** @type {(frame: Frame, queue: string) => void} */
  #receive(frame, queue) {
    if (frame.type === "matched") {
      // Translators: An opponent has been found.
      setText(find("#searching"), gettext("Found one!"));
    } else if (frame.type === "offer" && queue === this.#firstQueue) {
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
    markLadder(this.#wanted.game);
    setText(find("#bot-offer-title"), title);
    showAction("race-ghost", Boolean(ghost));
    find("#bot-offer").hidden = false;
  }

  /** @param {() => Promise<void>} race */
  async #instead(race) {
    const wasQueued = this.#queues.names.length > 0;
    this.#leaveQueues();
    try {
      await race();
    } catch (error) {
      // The dialog still offers to keep waiting, so the player goes back into the queues.
      if (wasQueued && find("#opponent", HTMLDialogElement).open) this.#joinQueues();
      throw error;
    }
  }

  #leaveQueues() {
    this.#queues.waitIn([]);
    find("#searching").hidden = true;
    find("#while-waiting").hidden = true;
  }
}
