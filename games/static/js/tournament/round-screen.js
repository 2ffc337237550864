// What an entrant's page shows: their board in a round, and their result on the stage after it.

/** @import { Time } from "../net/clock.js" */
/** @import { Loss, OwnPlay } from "../play/screen.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { TournamentModel } from "./model.js" */

import { timeLeft } from "../net/clock.js";
import { paragraphs } from "../play/result.js";
import { lateText, NO_PLAY, playScreen, toolsUnder } from "../play/screen.js";
import { remaining } from "../play/status.js";
import { ordinal } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { ifAny, linkTo } from "../ui/screen.js";
import { cutText, headline, roundName } from "./headline.js";
import { controlsScreen, headlineScreen } from "./screens.js";
import { stage } from "./stage.js";

/**
 * @typedef {object} RoundVisit
 * @property {TournamentModel} model
 * @property {string | undefined} me
 * @property {string | null} watched The id of the player whom the entrant has chosen to watch.
 * @property {number} movedAt When the entrant last moved.
 * @property {Loss | null} lastLoss The last round's, which is told until the next cards come.
 */

/** @type {(visit: RoundVisit, play: OwnPlay, time: Time) => Screen} */
export function roundScreen({ model, me, watched, movedAt, lastLoss }, play, time) {
  const { about, round, entry, leaders } = model;
  const isCurrent = Boolean(play.state) && play.state?.play === entry?.play;
  const playing = isCurrent && !play.ended;
  const hasBoard = playing || (isCurrent && play.celebrating);
  const isLive = round?.state === "running";
  const isWithheld = leaders?.leaders.some((row) => row.player.id === watched && !row.play);
  const watching = Boolean(watched) && isLive && !hasBoard && !isWithheld;
  const limit = round ? about.time_limit * 1000 : 0;
  const left = isLive ? Math.min(limit, timeLeft(round.deadline ?? "", time)) : limit;
  const placing = [
    cutText(model),
    about.state === "cancelled" ? "" : roundText(model),
    standingText(model),
  ];
  const scored = round?.state !== "countdown" && entry?.scored_play;
  const idle = playing && idleText(model, movedAt, time.now);
  // Translators: Under a place, as in "3rd" "of 20".
  const field = gettext("of %(field)s", { field: entry?.field ?? 0 });
  // Translators: Under a place in a knockout. Space is tight.
  const cuts = { true: pgettext("a place is", "safe"), false: pgettext("a place is", "at risk") };
  const cut = typeof entry?.through === "boolean" ? cuts[`${entry.through}`] : null;
  return {
    ...playScreen(hasBoard ? play : { ...NO_PLAY, loss: play.loss }, toolsUnder(playing, about)),
    ...headlineScreen(model, time.now),
    ...controlsScreen(model),
    ...(!hasBoard && stage(model, { me, canWatch: true })),
    clock: remaining(left, isLive),
    "round-name": roundName(model),
    board: hasBoard,
    "board-grid": watching,
    "stop-watching": watching,
    interval: {
      shown: !hasBoard && !watching,
      say: [...placing, ...headline(model, time.now)].flatMap((line) => line || []),
      cue: Boolean(entry) && !isLive && `${round?.number} ${round?.state} ${about.held}`,
    },
    "in-round": hasBoard,
    "live-place": entry?.round_place ? ordinal(entry.round_place) : "–",
    "live-field": entry?.round_place ? (cut ?? field) : gettext("place"),
    "show-recap": { shown: Boolean(scored), "data-play": scored },
    "review-round": linkTo(scored && `/plays/${scored}/replay#review`),
    idle: { ...ifAny(idle), say: idle, cue: idle && "warned" },
    "result-placing": paragraphs(placing),
    "late-moves": lateText(play.state ? play.loss : lastLoss),
    "all-results": model.isOver,
    "next-tournament": linkTo(about.again && `/tournaments/${about.again}`),
  };
}

/** @param {TournamentModel} model */
function roundText({ entry, about, round }) {
  if (!entry || round?.state === "countdown") return "";
  if (entry.state === "dropped") return gettext("You are out, and keep your points.");
  if (!about.round) return gettext("You are in. Keep this page open, and your cards will appear.");
  if (!entry.round_place)
    return gettext("You made no move in round %(number)s, and earn no points for it.", {
      number: about.round,
    });
  const values = { place: ordinal(entry.round_place), field: entry.field, number: about.round };
  if (round?.state === "running")
    return gettext("So far you are %(place)s of %(field)s in this round.", values);
  return ngettext(
    "You came %(place)s of %(field)s in round %(number)s, and earned %(count)s point.",
    "You came %(place)s of %(field)s in round %(number)s, and earned %(count)s points.",
    entry.round_points,
    values,
  );
}

/** @param {TournamentModel} model */
function standingText({ about, entry, hasScores, round }) {
  if (!entry?.place || !hasScores || round?.state === "countdown") return "";
  const values = { place: ordinal(entry.place), field: entry.entrants };
  if (about.state === "finished" && about.final_decides)
    return gettext("You finished %(place)s of %(field)s.", values);
  return ngettext(
    "Overall you are %(place)s of %(field)s, with %(count)s point.",
    "Overall you are %(place)s of %(field)s, with %(count)s points.",
    entry.points,
    values,
  );
}

/** @type {(model: TournamentModel, movedAt: number, now: number) => string} */
function idleText({ entry, about }, movedAt, now) {
  const endsAt = Date.parse(entry?.idle_at ?? "");
  // A move puts the end off, and the server's news of that comes a moment later.
  if (!endsAt || movedAt + (about.idle_limit ?? 0) * 1000 > endsAt) return "";
  return ngettext(
    "Others are waiting. Make a move within %(count)s second, or the round ends.",
    "Others are waiting. Make a move within %(count)s seconds, or the round ends.",
    Math.max(1, Math.ceil((endsAt - now) / 1000)),
  );
}
