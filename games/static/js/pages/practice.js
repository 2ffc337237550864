/** @import { Play } from "../net/types.js" */
/** @import { Stock } from "../offline/choosing.js" */
/** @import { Deal, KeptGame } from "../offline/kept-games.js" */
/** @import { Practice } from "../practice/screen.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { api, isUnreachable, signIn } from "../net/api.js";
import { gameAt, newGame } from "../offline/choosing.js";
import { keptGames, lengthOf, pathOf } from "../offline/kept-games.js";
import { sendUnsent } from "../offline/sending.js";
import { PlayPage } from "../play/page.js";
import { PracticeLink } from "../practice/link.js";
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

/**
 * The page that is kept for offline use has a `stock` of deals in place of one `deal`.
 * @type {BoardData & { deal?: Deal, play?: Play | null, stock?: Stock }}
 */
const data = pageData();
const game = data.rules.key;
/** How many moves were copied from a replay. Restart goes back to there. */
const begunAfter = Number(new URLSearchParams(location.hash.slice(1)).get("from"));
/** @type {Practice} */
const practice = {
  rules: data.rules,
  deal: data.deal ?? null,
  link: null,
  advice: null,
  trouble: "",
  restarting: false,
  offersGuide: findAll("#guide-offer").length > 0 && markGuideOffered(game),
};
const playId = () => practice.link?.play?.id ?? page.seat?.playId ?? "";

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
  onResult: async () => history.replaceState(null, "", `?play=${playId()}${location.hash}`),
});

/** @type {(kept: KeptGame, play?: Play) => void} */
function sit(kept, play) {
  const link = new PracticeLink(data.rules, kept, play ?? null);
  Object.assign(practice, { link, deal: kept.deal, advice: null, trouble: "" });
  page.sit(kept.id, { length: lengthOf(kept.deal) }, link);
}

/** @type {(deal: Deal, play: Play) => void} */
const sitOnline = (deal, play) => sit(newGame(game, deal, play.id), play);

/** @param {Deal} deal */
const naming = ({ seed, sprint }) => ({ game, ...(sprint ? { sprint } : { seed }) });

/** Resumes the visitor's unfinished play of this deal, or starts a new one. @param {Deal} deal */
async function resume(deal, isSignedIn = false) {
  try {
    if (!isSignedIn) await signIn();
    await sendUnsent();
    sitOnline(deal, data.play ?? (await api("POST /plays", { ...naming(deal), resume: true })));
  } catch (error) {
    if (isUnreachable(error)) return resumeOffline({ seeds: {}, sprints: [deal] });
    practice.trouble = error instanceof Error ? error.message : String(error);
    page.onConnection(false);
    setTimeout(() => resume(deal), RETRY_MS);
  }
}

/** @param {Stock} stock */
function resumeOffline(stock) {
  const kept = gameAt(new URL(location.href), stock, keptGames());
  if (!kept) {
    practice.trouble = gettext("This deal cannot be opened offline. Choose a new deal.");
    return page.onConnection(false);
  }
  if (pathOf(kept) !== location.pathname) history.replaceState(null, "", pathOf(kept));
  sit(kept);
}

/**
 * Begins a new play after so many moves of this one's record, or else at the deal.
 * @param {number} [count]
 */
async function beginAgain(count) {
  const { deal, link } = practice;
  if (!deal) return;
  if (count) {
    const { seed, moves, opening } = await api("GET /plays/{play_id}/record", {
      play_id: playId(),
    });
    const from = { game, seed, moves: moves.slice(0, count), opening: opening ?? 0 };
    sitOnline(deal, await api("POST /plays", from));
  } else if (link?.isLocal) sit(newGame(game, deal));
  else sitOnline(deal, await api("POST /plays", naming(deal)));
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
onAction("share-play", () => copy(`${location.origin}/plays/${playId()}`));
onAction("list-play", async () => {
  const play = practice.link?.play;
  if (!play) return;
  const wanted = { play_id: play.id, listed: !play.listed };
  play.listed = (await api("PUT /plays/{play_id}/listing", wanted)).listed;
  tell(
    play.listed
      ? gettext("Anyone can now find this game and watch it.")
      : gettext("This game is no longer listed."),
  );
});
addEventListener("beforeunload", (event) => {
  if (practice.link?.isUnsent && !practice.link.isKept) event.preventDefault();
});

new SolverHelp(page, practice);
page.start();
if (data.deal) resume(data.deal, Boolean(data.me));
else if (data.stock) resumeOffline(data.stock);
