/** @import { Play } from "../net/types.js" */
/** @import { Practice } from "../practice/screen.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { api, signIn } from "../net/api.js";
import { PlayPage } from "../play/page.js";
import { practiceResult, practiceScreen } from "../practice/screen.js";
import { SolverHelp } from "../practice/solver-help.js";
import { markGuideOffered } from "../teaching/offer.js";
import { onAction } from "../ui/actions.js";
import { copy } from "../ui/clipboard.js";
import { closeDialogs, confirmed } from "../ui/dialogs.js";
import { findAll, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";

const RETRY_MS = 3000;

/** @type {BoardData & { deal: { seed: string } | { sprint: string }, play: Play | null }} */
const data = pageData();
const game = data.rules.key;
/** How many moves were copied from a replay. Restart goes back to there. */
const begunAfter = Number(new URLSearchParams(location.hash.slice(1)).get("from"));
/** @type {Practice} */
const practice = {
  about: { id: "", assisted: false, listed: false, par_moves: null, par_ms: null },
  advice: null,
  trouble: "",
  restarting: false,
  offersGuide: findAll("#guide-offer").length > 0 && markGuideOffered(game),
};

const page = new PlayPage(data, {
  screen: (play, time) => practiceScreen(practice, play, time),
  result: (play) => practiceResult(practice, play),
  stopQuestion: () => ({
    title: gettext("Stop this game?"),
    text: gettext("You can play on from here later, but a win will then count as assisted."),
  }),
  restart,
  waysBack: false,
  // With this in the address, a reload shows the result again, and does not begin another game.
  onResult: async () =>
    history.replaceState(null, "", `?play=${practice.about.id}${location.hash}`),
});

/** @param {Play} about */
function sit(about) {
  Object.assign(practice, { about, advice: null, trouble: "" });
  page.sit(about.id, about);
}

/** Resumes the visitor's unfinished play of this deal, or starts a new one. */
async function resume(isSignedIn = false) {
  try {
    if (!isSignedIn) await signIn();
    sit(data.play ?? (await api("POST /plays", { game, ...data.deal, resume: true })));
  } catch (error) {
    practice.trouble = error instanceof Error ? error.message : String(error);
    page.onConnection(false);
    setTimeout(resume, RETRY_MS);
  }
}

/**
 * Begins a new play after so many moves of this one's record, or else at the deal.
 * @param {number} [count]
 */
async function beginAgain(count) {
  /** @type {object} */
  let from = data.deal;
  if (count) {
    const { seed, moves, opening } = await api("GET /plays/{play_id}/record", {
      play_id: practice.about.id,
    });
    from = { seed, moves: moves.slice(0, count), opening };
  }
  sit(await api("POST /plays", { game, ...from }));
  practice.offersGuide = false;
  history.replaceState(null, "", location.pathname + location.hash);
  closeDialogs();
  announce(gettext("The board is ready for your next move."));
}

async function restart() {
  if (page.seat?.table.ended) return beginAgain(begunAfter);
  page.seat?.requireConnection();
  const text = begunAfter
    ? gettext("You go back to the position that you began from, on a new clock.")
    : gettext("This deal begins again, on a new clock.");
  if (!(await confirmed({ title: gettext("Restart?"), text, yes: gettext("Restart") }))) return;
  practice.restarting = true;
  try {
    if (await page.seat?.resign()) await beginAgain(begunAfter);
  } finally {
    practice.restarting = false;
  }
}

onAction("play-on-stopped", () => beginAgain(Infinity));
onAction("share-play", () => copy(`${location.origin}/plays/${practice.about.id}`));
onAction("list-play", async () => {
  const { about } = practice;
  const wanted = { play_id: about.id, listed: !about.listed };
  about.listed = (await api("PUT /plays/{play_id}/listing", wanted)).listed;
  tell(
    about.listed
      ? gettext("Anyone can now find this game and watch it.")
      : gettext("This game is no longer listed."),
  );
});
onAction("decline-guide", () => {
  practice.offersGuide = false;
});

new SolverHelp(page, practice);
page.start();
resume(Boolean(data.me));
