/** @import { Category, Search } from "./screen.js" */

import { api, signIn } from "../net/api.js";
import { LiveSocket } from "../net/socket.js";
import { onAction } from "../ui/actions.js";
import { chosenCategory } from "../ui/category.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { paint } from "../ui/screen.js";
import { keepAwake } from "../ui/wake-lock.js";
import { ladderOf, raceABot, raceAGhost } from "./bot-races.js";
import { NO_SEARCH, searchAfter, searchScreen, wantsARun } from "./screen.js";

/**
 * Wires the dialog that finds someone to race: one who is here, one who was, or a bot or a ghost.
 * @param {Record<string, string>} titles Of the games, by key.
 */
export function wireOpponentFinder(titles) {
  const dialog = find("#opponent", HTMLDialogElement);
  let search = NO_SEARCH;
  /** @type {LiveSocket | null} */
  let queue = null;

  /** @param {Partial<Search>} changes */
  function update(changes) {
    search = { ...search, ...changes };
    paint(searchScreen(search, titles[search.game]));
  }

  function joinQueue() {
    update({ stage: "looking" });
    keepAwake("queue", true);
    queue = new LiveSocket(`/queue/${search.game}?length=${search.length}`, {
      onConnection: (live) => update({ stage: live ? "looking" : "reconnecting" }),
      onRefused() {
        closeDialogs();
        tell(gettext("You cannot join this queue."));
      },
      onFrame(frame) {
        update(searchAfter(search, frame));
        if (frame.type === "matched") {
          leaveQueue();
          location.assign(`/races/${frame.race}`);
        } else if (wantsARun(search))
          instead(playARun).catch(({ message }) => update({ refusal: message }));
      },
    });
  }

  function leaveQueue() {
    queue?.close();
    queue = null;
    keepAwake("queue", false);
  }

  async function playARun() {
    const { game, length } = search;
    const { race } = await api("POST /queue/{game}", { game, length });
    location.assign(`/races/${race}#go`);
  }

  /** @type {(stage: Search["stage"], category?: Category) => Promise<void>} */
  async function open(stage, { game, length } = chosenCategory()) {
    await signIn();
    update({ ...NO_SEARCH, game, length, stage });
    openDialog("opponent");
    ladderOf(game).then((ladder) => game === search.game && update({ ladder }));
  }

  /** @param {() => Promise<void>} race */
  async function instead(race) {
    const wasQueued = Boolean(queue);
    leaveQueue();
    if (wasQueued) update({ stage: "starting" });
    await race().catch((error) => {
      if (wasQueued && dialog.open) joinQueue();
      throw error;
    });
  }

  onAction("queue", ({ dataset: { game, length } }) => {
    const listed = game ? /** @type {Category} */ ({ game, length }) : undefined;
    return open("looking", listed).then(joinQueue);
  });
  onAction("choose-bot", () => open("bots"));
  onAction("race-bot", ({ dataset: { strength = "" } }) =>
    instead(() => raceABot(search, strength)),
  );
  onAction("race-ghost", () => instead(() => raceAGhost(search.offer?.ghost ?? "")));
  dialog.addEventListener("close", leaveQueue);
  // Otherwise the Back button would restore this page, and rejoin the queue.
  addEventListener("pagehide", () => {
    leaveQueue();
    closeDialogs();
  });
}
