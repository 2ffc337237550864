// What an entrant is told of their own place: over the board, and between rounds.

/** @import { TournamentFeed } from "./feed.js" */

import { serverNow } from "../net/clock.js";
import { find, setText } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";

/** @param {TournamentFeed} feed */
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

/** @param {TournamentFeed} feed */
function standingText({ entry, hasScores, round }) {
  if (!entry?.place || !hasScores || round?.state === "countdown") return "";
  return ngettext(
    "Overall you are %(place)s of %(field)s, with %(count)s point.",
    "Overall you are %(place)s of %(field)s, with %(count)s points.",
    entry.points,
    { place: ordinal(entry.place), field: entry.entrants },
  );
}

/** @param {TournamentFeed} feed */
export function drawOwnPart(feed) {
  const { entry, about } = feed;
  setText(find("#live-place"), entry?.round_place ? ordinal(entry.round_place) : "–");
  // Translators: Under a place, as in "3rd" "of 20".
  const field = gettext("of %(field)s", { field: entry?.field ?? 0 });
  setText(find("#live-field"), entry?.round_place ? field : gettext("place"));
  setText(find("#own-round"), about.state === "cancelled" ? "" : roundText(feed));
  setText(find("#own-standing"), standingText(feed));
  find("#all-results").hidden = !feed.isOver;
  const next = find("#next-tournament", HTMLAnchorElement);
  next.hidden = !about.again;
  next.href = `/tournaments/${about.again}`;
}

/** @type {(feed: TournamentFeed, isPlaying: boolean, movedAt: number) => void} */
export function drawIdleWarning({ entry, about }, isPlaying, movedAt) {
  const notice = find("#idle");
  // A move puts the end off, and the server's news of that comes a moment later.
  const at = Math.max(Date.parse(entry?.idle_at ?? ""), movedAt + (about.idle_limit ?? 0) * 1000);
  const seconds = Math.max(1, Math.ceil((at - serverNow()) / 1000));
  const isShown = isPlaying && at === Date.parse(entry?.idle_at ?? "");
  if (isShown) {
    const text = ngettext(
      "Others are waiting. Make a move within %(count)s second, or the round ends.",
      "Others are waiting. Make a move within %(count)s seconds, or the round ends.",
      seconds,
    );
    if (notice.hidden) announce(text);
    setText(notice, text);
  }
  notice.hidden = !isShown;
}
