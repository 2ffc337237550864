/** @import { Replay, View } from "../net/types.js" */

import { api, signIn } from "../net/api.js";
import { checkSeed } from "../replay/commitment.js";
import { ReviewPanel } from "../replay/review.js";
import { Track } from "../replay/timeline.js";
import { ReplayViewer } from "../replay/viewer.js";
import { enableAction, onAction, onSubmit } from "../ui/actions.js";
import { copy } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialogs.js";
import { find, make, pageData, setText } from "../ui/dom.js";
import { endingOf } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { placeholderPlayer } from "../ui/names.js";

const { games, source, me } = pageData();

/** @param {Replay} replay */
async function show(replay) {
  const { game, seed, commitment, deal, tracks } = replay;
  const rules = games[game];
  setText(find("h1"), rules.title);
  find("#replay").hidden = false;
  const viewer = new ReplayViewer(rules);
  const review = new ReviewPanel(viewer, rules);
  const recordings = tracks.map(({ player, steps, end_reason, voided }) => ({
    track: new Track(/** @type {View} */ (deal), steps),
    player: player ?? placeholderPlayer(source ? gettext("The solver") : gettext("Your record")),
    ending: endingOf({ end_reason, voided }),
  }));
  viewer.load(recordings);
  followLink(viewer);
  addEventListener("hashchange", () => review.isComparing || followLink(viewer));

  // What the tools act on: the enlarged board, or else the visitor's own, or else the first.
  const own = tracks.findIndex(({ player }) => player && player.id === me?.id);
  let chosen = Math.max(0, own);
  viewer.grid.addEventListener("change", () => {
    if (!review.isComparing) chosen = viewer.enlarged ?? Math.max(0, own);
  });
  for (const action of ["review", "play-on", "more"]) enableAction(action, true);
  onAction("review", () => {
    const { play } = tracks[chosen];
    const ask = () =>
      play
        ? api("POST", `/plays/${play}/review`)
        : api("POST", "/reviews", recordOf(replay, chosen));
    return review.open(recordings[chosen], ask);
  });
  onAction("play-on", async () => {
    const index = review.isComparing ? (viewer.enlarged ?? viewer.recordings.length - 1) : chosen;
    const position = viewer.playback.timeline.positionsAt(viewer.playback.cursor)[index];
    await signIn();
    await api("POST", "/plays", {
      game,
      seed,
      moves: viewer.recordings[index].track.lineTo(position),
    });
    location.assign(`/play/${game}/${seed}`);
  });
  onAction("more", () => {
    const { play, player, steps } = tracks[chosen];
    const challenge = find("#race-the-run", HTMLAnchorElement);
    challenge.hidden = !play || !steps.length || Boolean(player?.ghost);
    challenge.href = `/plays/${play}/challenge`;
    openDialog("menu");
  });
  onAction("copy-move", () => {
    if (review.isComparing) review.close();
    return copy(linkTo(viewer));
  });
  onAction("download", () => download(`${game}-${seed}.json`, recordOf(replay, chosen)));

  const { text, mismatch } = await checkSeed(seed, commitment);
  setText(find("#seed"), seed);
  setText(find("#seed-check"), text);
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
    playback.seek(playback.timeline.cursorFor(board, Number(asked.get("move"))));
}

/** @param {ReplayViewer} viewer */
function linkTo({ playback: { timeline, cursor } }) {
  const { track = 0, position = 0 } = timeline.events[cursor - 1] ?? {};
  const board = timeline.tracks.length > 1 ? `board=${track + 1}&` : "";
  return `${location.origin}${location.pathname}#${board}move=${position}`;
}

/**
 * @param {Replay} replay
 * @param {number} index
 */
function recordOf({ game, seed, commitment, timed, tracks }, index) {
  const { steps } = tracks[index];
  return {
    format: 1,
    game,
    seed,
    moves: steps.map(({ move }) => move),
    times_ms: timed ? steps.map(({ time_ms }) => time_ms) : undefined,
    commitment: commitment ?? undefined,
  };
}

/**
 * @param {string} name
 * @param {object} record
 */
function download(name, record) {
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}

async function upload() {
  const [file] = find("#upload [type=file]", HTMLInputElement).files ?? [];
  const pasted = find("#upload textarea", HTMLTextAreaElement).value.trim();
  if (!file && !pasted) throw new Error(gettext("Choose a file, or paste a record."));
  const number = find("#upload [type=number]", HTMLInputElement).valueAsNumber || 1;
  const replay = await api("POST", `/replays?number=${number}`, pasted ? new Blob([pasted]) : file);
  find("#upload").hidden = true;
  await show(replay);
  find("[data-action=toggle]").focus();
}

if (source) {
  api("GET", `${source}/replay`).then(show, ({ message }) => {
    const again = make("button", { class: "button primary" }, gettext("Try again"));
    again.addEventListener("click", () => location.reload());
    setText(find("#last-move"), "");
    find("#trouble").replaceChildren(message, again);
    find("#trouble").hidden = false;
  });
} else {
  onSubmit(find("#upload form", HTMLFormElement), upload);
  find("#upload [type=file]").addEventListener("change", () => {
    find("#upload textarea", HTMLTextAreaElement).value = "";
  });
}
