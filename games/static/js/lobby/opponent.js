/** @import { Length } from "../ui/length.js" */
/** @import { Search } from "./screen.js" */

import { signIn } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { find, findAll } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { chosenLength } from "../ui/length.js";
import { tell } from "../ui/messages.js";
import { paint } from "../ui/screen.js";
import { ladderOf, presetTerms, raceABot, raceAGhost } from "./bot-races.js";
import { Queues } from "./queues.js";
import { searchAfter, searchScreen } from "./screen.js";

/**
 * Wires the dialog that finds someone to race: from the queues, or else a bot or a ghost.
 * @param {Record<string, string>} titles Of the games, by key.
 */
export function wireOpponentFinder(titles) {
  const dialog = find("#opponent", HTMLDialogElement);
  const boxes = /** @type {HTMLInputElement[]} */ (findAll("#more-queues input"));
  /** @type {Search} */
  let search = {
    game: "",
    length: "sprint",
    stage: "bots",
    offer: null,
    waitsFor: null,
    ladder: null,
  };
  const firstQueue = () => Queues.nameOf(search.game, search.length);

  /** @param {Partial<Search>} changes */
  function update(changes) {
    search = { ...search, ...changes };
    if (search.game) paint(searchScreen(search, titles[search.game], presetTerms().difficulty));
  }

  const queues = new Queues((event, queue) => {
    update(searchAfter(search, event, queue === firstQueue()));
    if (event.type !== "refused") return;
    closeDialogs();
    tell(gettext("You cannot join this queue."));
  });

  function joinQueues() {
    update({ stage: "looking" });
    queues.waitIn(boxes.filter(({ checked }) => checked).map(({ value }) => value));
  }

  /** @type {(game: string, length: Length, stage: Search["stage"]) => Promise<void>} */
  async function open(game, length, stage) {
    await signIn();
    update({ game, length, stage, offer: null, waitsFor: null });
    openDialog("opponent");
    ladderOf(game).then((ladder) => game === search.game && update({ ladder }));
  }

  /** @param {() => Promise<void>} race */
  async function instead(race) {
    const wasQueued = queues.names.length > 0;
    queues.waitIn([]);
    if (wasQueued) update({ stage: "starting" });
    await race().catch((error) => {
      // The dialog still offers to keep waiting, so the player goes back into the queues.
      if (wasQueued && dialog.open) joinQueues();
      throw error;
    });
  }

  onAction("queue", async ({ dataset: { game = "" } }) => {
    await open(game, chosenLength(), "looking");
    for (const box of boxes) {
      box.disabled = box.value === firstQueue();
      box.checked = box.disabled;
    }
    joinQueues();
  });
  onAction("choose-bot", ({ dataset: { game = "" } }) => open(game, chosenLength(), "bots"));
  onAction("race-bot", ({ dataset: { strength = "" } }) =>
    instead(() => raceABot(search, strength)),
  );
  onAction("race-ghost", () => instead(() => raceAGhost(search.offer?.ghost ?? "")));
  dialog.addEventListener("close", () => queues.waitIn([]));
  addEventListener("pagehide", closeDialogs);
  find("#more-queues").addEventListener("change", joinQueues);
  find("#practise-meanwhile").addEventListener("click", () => queues.carry());
}
