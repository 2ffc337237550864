/** @import { Rules } from "../rules/view.js" */
/** @import { PageData } from "../ui/dom.js" */
/** @import { Replay, View } from "../net/types.js" */

import { api, signIn } from "../net/api.js";
import { checkSeed } from "../replay/commitment.js";
import { ReviewPanel } from "../replay/review.js";
import { Track } from "../replay/timeline.js";
import { wireUpload } from "../replay/upload.js";
import { ReplayViewer } from "../replay/viewer.js";
import { onAction } from "../ui/actions.js";
import { copy } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialogs.js";
import { find, make, pageData } from "../ui/dom.js";
import { endingOf, titleOf } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { placeholderPlayer } from "../ui/names.js";
import { el, linkTo, paint } from "../ui/screen.js";

/** @type {PageData & { games: Record<string, Rules>, source: string | null }} */
const { games, source, me } = pageData();

/** @param {Replay} replay */
async function show(replay) {
  const { game, seed, commitment, deal, opening, tracks } = replay;
  const rules = games[game];
  const title = titleOf(rules.title, opening ? "sprint" : "full");
  paint({ ".game-title h1": title, replay: true, opening: Boolean(opening) });
  const viewer = new ReplayViewer(rules, Boolean(opening));
  const review = new ReviewPanel(viewer, rules, replay.timed);
  const recordings = tracks.map(({ player, steps, end_reason, voided }) => ({
    track: new Track(/** @type {View} */ (deal), steps),
    player: player ?? placeholderPlayer(source ? gettext("The solver") : gettext("Your record")),
    ending: endingOf({ end_reason, voided }),
    start: opening ? gettext("The start of the sprint") : gettext("The deal"),
  }));
  const openingBoard = opening && {
    track: new Track(/** @type {View} */ (opening.deal), opening.steps),
    player: placeholderPlayer(gettext("The opening")),
    start: gettext("The deal"),
  };
  onAction("opening", () => openingBoard && review.showOpening(openingBoard));
  /** The moves of a record that leads to a position of a board. @type {(track: Track, position: number) => { moves: string[] }} */
  const lineOf = (track, position) =>
    track === openingBoard?.track
      ? { moves: track.lineTo(position) }
      : afterOpening(replay, track.lineTo(position));
  viewer.load(recordings);
  followLink(viewer);
  addEventListener("hashchange", () => review.isComparing || followLink(viewer));

  const own = Math.max(
    0,
    tracks.findIndex(({ player }) => player && player.id === me?.id),
  );
  let reviewed = own;
  /** The board that the tools act on: the enlarged one, or else the visitor's own or the first. */
  const shown = () => (review.isComparing ? 0 : (viewer.enlarged ?? own));
  /** The play that the board belongs to. A winning line belongs to the one reviewed. */
  const chosen = () => (review.isComparing ? reviewed : shown());
  for (const action of ["review", "play-on", "more"])
    paint({ [`[data-action=${action}]`]: { enabled: true } });
  const openReview = () => {
    reviewed = chosen();
    const { play } = tracks[reviewed];
    const ask = () =>
      play
        ? api("POST /plays/{play_id}/review", { play_id: play })
        : api("POST /reviews", recordOf(replay, reviewed));
    return review.open(recordings[reviewed], ask);
  };
  onAction("review", openReview);
  if (location.hash === "#review") {
    find("[data-action=review]").click();
    // On a phone the review is the whole page, so closing it leads back to the result.
    const hasResult = document.referrer.startsWith(location.origin) && history.length > 1;
    find("[data-action=close-review]").addEventListener("click", () => {
      if (hasResult && !find(".tools").offsetParent) history.back();
    });
  }
  /** @param {{ moves: string[], opening?: number }} line */
  const practiseFrom = async (line) => {
    await signIn();
    const { page } = await api("POST /plays", { game, seed, ...line });
    location.assign(`${page}#from=${line.moves.length}`);
  };
  onAction("play-on", () => {
    const position = viewer.playback.timeline.positionsAt(viewer.playback.cursor)[shown()];
    return practiseFrom(lineOf(viewer.recordings[shown()].track, position));
  });
  onAction("try-again", () => practiseFrom(afterOpening(replay, review.lineToTopic)));
  onAction("more", () => {
    const { play, player, steps } = tracks[chosen()];
    const canRace = play && steps.length > 0 && !player?.ghost;
    const canReport = player && !player.naming && player.id !== me?.id;
    paint({
      "race-the-run": linkTo(canRace && `/plays/${play}/challenge`),
      "report-the-run": linkTo(canReport && `/plays/${play}/report`),
    });
    openDialog("menu");
  });
  onAction("copy-move", () => {
    if (review.isComparing) review.close();
    return copy(addressOf(viewer));
  });
  onAction("download", () => {
    const { track } = viewer.recordings[shown()];
    const line = { format: 1, game, seed, ...lineOf(track, track.steps.length) };
    download(`${game}-${seed}.json`, review.isComparing ? line : recordOf(replay, chosen()));
  });

  const { text, mismatch } = checkSeed(seed, commitment);
  paint({ seed, "seed-check": text });
  if (mismatch) tell(gettext("The seed does not match its commitment!"));
}

/**
 * `#move=12` is the twelfth move, and `#board=2&move=12` that of a race's second board.
 * @param {ReplayViewer} viewer
 */
function followLink({ playback }) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const board = Number(asked.get("board") ?? 1) - 1;
  if (asked.has("move"))
    playback.seek(
      playback.timeline.cursorFor(board, Number.parseInt(asked.get("move") ?? "", 10) || 0),
    );
}

/** @param {ReplayViewer} viewer */
function addressOf({ playback: { timeline, cursor } }) {
  const { track = 0, position = 0 } = timeline.events[cursor - 1] ?? {};
  const board = timeline.tracks.length > 1 ? `board=${track + 1}&` : "";
  return `${location.origin}${location.pathname}#${board}move=${position}`;
}

/**
 * @param {Replay} replay
 * @param {number} index
 */
function recordOf(replay, index) {
  const { game, seed, commitment, timed, opening, tracks } = replay;
  const untimed = opening?.steps.map(() => 0) ?? [];
  const { steps } = tracks[index];
  return {
    format: 1,
    game,
    seed,
    ...afterOpening(
      replay,
      steps.map(({ move }) => move),
    ),
    times_ms: timed ? [...untimed, ...steps.map(({ time_ms }) => time_ms)] : undefined,
    commitment: commitment ?? undefined,
  };
}

/**
 * A record's `moves`, and in a sprint its `opening`.
 * @type {(replay: Replay, moves: string[]) => {moves: string[], opening?: number}}
 */
const afterOpening = ({ opening }, moves) => ({
  moves: [...(opening?.steps.map(({ move }) => move) ?? []), ...moves],
  opening: opening?.steps.length,
});

/**
 * @param {string} name
 * @param {object} record
 */
function download(name, record) {
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}

/** @param {Error} error */
function showTrouble({ message }) {
  const again = el(
    "button",
    { class: "button primary", "data-action": "reload" },
    gettext("Try again"),
  );
  paint({ "last-move": "", trouble: { shown: true, children: [message, again] } });
}

onAction("reload", () => location.reload());
if (source) {
  // Every route to a replay gives the same answer, and `source` has its path filled in already.
  const route = /** @type {"GET /plays/{play_id}/replay"} */ (`GET ${source}/replay`);
  api(route, /** @type {{ play_id: string }} */ ({})).then(show, showTrouble);
} else wireUpload(games, show);
