// What `watch/_spectator_view.html` shows of a game: the track, the story so far, and the end.

/** @import { Screen, Tree } from "../ui/screen.js" */
/** @import { Caption } from "./board-grid.js" */
/** @import { WatchedGame } from "./model.js" */
/** @typedef {WatchedGame["racers"][number]} Racer */

import { leadChanges } from "../chart/leads.js";
import { seriesStyle } from "../chart/markers.js";
import { REACTIONS } from "../race/reactions.js";
import { headline, ratingText, reason } from "../race/result-text.js";
import {
  clockText,
  countTexts,
  ENDINGS,
  percentText,
  prospectText,
  watchingText,
} from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { el } from "../ui/screen.js";

/** A lead that was lost again sooner than this is not told. */
const HELD_MS = 3000;
const TOLD = 3;

/** @param {Racer} racer */
function noteOn(racer) {
  if (racer.end_reason) return ENDINGS[racer.end_reason] ?? "";
  return racer.seat?.away ? pgettext("a racer is", "Away") : prospectText(racer);
}

/** What is written over each board, by play. @type {(game: WatchedGame) => [string, Caption][]} */
export const captions = ({ racers }) =>
  racers.map(({ key, place, leads, ...counts }) => {
    const [main] = countTexts(counts, "start_home" in counts && counts.start_home > 0);
    return [key, { place, leads, counts: [main, ""], note: "" }];
  });

/** @type {(racer: Racer, hasBoard: boolean) => Tree} */
function lane(racer, hasBoard) {
  const { key, index, place, leads, player, progress, moves_left, ended, seat } = racer;
  const left = ngettext("%(count)s move left", "%(count)s moves left", moves_left ?? 0);
  const facts = [seat && ratingText(seat), moves_left !== null && !ended && left];
  const parts = [
    el("b", { class: "place" }, place),
    nameTag(player),
    el("span", { class: "note" }, noteOn(racer)),
    el("small", {}, facts.filter(Boolean).join(" · ")),
    el("b", { class: "share" }, percentText(progress)),
  ];
  const bar = { "--share": progress / 100, "--colour": seriesStyle(index).colour };
  const button = { "data-action": "enlarge-board", "data-board": key };
  return el(
    "li",
    { "data-key": key, "data-leads": leads, ...bar },
    hasBoard ? el("button", button, ...parts) : el("div", {}, ...parts),
  );
}

/** The latest changes of lead, the newest first. @param {WatchedGame} game */
export function story({ series }) {
  const held = leadChanges(series).filter(
    ({ time }, at, all) => (all[at + 1]?.time ?? Infinity) - time >= HELD_MS,
  );
  const changes = held.filter(({ leader }, at) => leader !== held[at - 1]?.leader);
  const lines = changes.map(({ time, leader }, at) => {
    const values = { name: series[leader].name, other: series[changes[at - 1]?.leader]?.name };
    const text = at
      ? gettext("%(name)s passes %(other)s", values)
      : gettext("%(name)s takes the lead", values);
    return { time, text };
  });
  return lines.slice(-TOLD).reverse();
}

/** Who won and why, or nothing while that is open. @param {WatchedGame} game */
export function verdict({ race, racers }) {
  const told = race?.state === "finished" && { race, mine: undefined, me: null };
  if (told) return [headline(told), reason(told)];
  // In a larger race the rest play on for their places. At any time, a later racer may be faster.
  const winner = racers.find(({ end_reason }) => end_reason === "won");
  if (!winner || racers.length < 2 || race?.closes_at) return [];
  const values = { name: labelled(winner.player), time: clockText(winner.time_ms) };
  return [
    gettext("%(name)s wins", values),
    gettext("%(name)s brought all 104 cards home first, in %(time)s.", values),
  ];
}

/** @param {WatchedGame} game */
function veilText({ states, racers, race, isVeiled }) {
  if (racers.length && !states.size)
    return gettext("The cards stay secret while anyone can still play this deal.");
  return isVeiled && race ? gettext("A card shows as ? until every racer has seen it.") : "";
}

/**
 * @param {WatchedGame} game
 * @param {{ game: WatchedGame, label: string } | null} rerun What is replayed in its place.
 * @param {number} now On the clock of whichever is shown.
 * @returns {Screen}
 */
export function spectatorScreen(game, rerun, now) {
  const shown = rerun?.game ?? game;
  const { racers, states, isMostlyBlank } = shown;
  const [title, why] = verdict(game.race ? game : shown);
  const isOver = game.isOver || game.race?.state === "finished";
  const live = isOver ? pgettext("a game has", "Ended") : pgettext("a game is", "Live");
  const canReact = Boolean(game.reactions) && game.race?.state === "running";
  const layout = states.size ? (isMostlyBlank ? "track" : "boards") : "track-alone";
  return {
    ".spectator-view": {
      "data-layout": layout,
      "data-many": racers.length > 2,
      "--racers": racers.length,
    },
    "spectator-status": { text: rerun?.label ?? live, "data-live-now": !rerun && !isOver },
    verdict: {
      shown: Boolean(title),
      children: [el("b", {}, title), el("p", {}, why)],
      say: title,
    },
    lanes: racers.map((racer) => lane(racer, states.has(racer.key) && states.size > 1)),
    story: story(shown).map(({ time, text }) =>
      el("li", {}, el("span", { class: "soft" }, clockText(time)), el("p", {}, text)),
    ),
    veil: veilText(shown),
    reactions: Object.entries(canReact ? REACTIONS : {}).map(([reaction, words]) => {
      const button = { class: "button", "data-action": "react", "data-reaction": reaction };
      const spent = { "aria-disabled": String(!game.reactionsLeft) };
      return el(
        "button",
        { ...button, ...spent },
        words,
        el("b", {}, game.reactions?.[reaction] || ""),
      );
    }),
    ".spectator-clock": shown.timeline(now)?.clock ?? "",
    "[data-audience]": game.audience ? watchingText(game.audience) : "",
  };
}
