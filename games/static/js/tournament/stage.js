// The podium and the tables of `tournaments/_stage.html`.

/** @import { Leader, Player, TournamentStanding } from "../net/types.js" */
/** @import { Child, Screen, Tree } from "../ui/screen.js" */
/** @import { TournamentModel } from "./model.js" */
/** @typedef {{ me?: string, canWatch?: boolean }} Reader */

import { ALL_CARDS } from "../rules/view.js";
import { clockText, commaList, ENDINGS, ordinal, percentText } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { el, ifAny } from "../ui/screen.js";

const ROWS_A_COLUMN = 11;

/** @param {number} points */
const pointsText = (points) => ngettext("%(count)s point", "%(count)s points", points);

/** @type {(model: TournamentModel, reader?: Reader) => Screen} */
export function stage(model, reader = {}) {
  const { about, round, leaders, standings, hasScores, entry } = model;
  const isCountdown = round?.state === "countdown";
  const scorers = about.state === "finished" ? standings.filter(({ points }) => points) : [];
  const podium = scorers.slice(0, 3);
  const lanes = track(model, reader);
  const entered = ngettext("%(count)s has entered", "%(count)s have entered", entry?.entrants ?? 0);
  const others = isCountdown || lanes.length ? [] : standings.slice(podium.length);
  const earned = round?.state === "waiting" ? (leaders?.leaders ?? []) : [];
  const rows = others.map((row) => standingRow(row, earned, hasScores, reader));
  const firstOut = round ? others.findIndex(({ state }) => state === "dropped") : -1;
  if (firstOut > 0 && about.final_decides)
    rows.splice(firstOut, 0, cutLine(gettext("Knocked out")));
  const out = standings.filter(({ state }) => state === "dropped");
  const names = commaList(out.map(({ player }) => labelled(player)));
  return {
    ".stage-page": { "data-countdown": isCountdown },
    podium: {
      shown: podium.length > 0,
      children: podium.map((row) => step(row, about.final_decides)),
    },
    "round-table": table(trackTitle(model), lanes),
    "knocked-out": ifAny(lanes.length > 0 && names && gettext("Knocked out: %(names)s", { names })),
    "standings-table": table(hasScores ? gettext("Standings") : entered, rows),
  };
}

/** The round that is being played, as a race track. @type {(model: TournamentModel) => Screen} */
export const trackScreen = (model) => ({
  "round-table": table(trackTitle(model), track(model, {})),
});

/** @param {TournamentModel} model */
function trackTitle({ about, round, lastRound, entry, hasScores }) {
  if (about.final_decides && round?.number === lastRound)
    return gettext("Whoever wins this game wins the tournament");
  return entry?.cut && hasScores
    ? gettext("The points, if the round ended in this order")
    : gettext("Live places: a full bar is a finished game");
}

/** @type {(model: TournamentModel, reader: Reader) => Tree[]} */
function track({ about, round, leaders, entry }, reader) {
  if (round?.state !== "running" || leaders?.round !== about.round) return [];
  const field = leaders.leaders.toSorted((a, b) => a.lane - b.lane);
  const canWatch = reader.canWatch && about.boards === "open";
  const rows = field.map((row) => lane(row, about.round !== 1, { ...reader, canWatch }));
  if (!entry?.cut || !rows.length) return rows;
  const text = ngettext("The first goes through", "The first %(count)s go through", entry.cut);
  return rows.toSpliced(field.filter(({ through }) => through).length, 0, cutLine(text));
}

/** @param {string} text */
const cutLine = (text) => el("li", { class: "cut" }, text);

/**
 * @param {string} title
 * @param {Tree[]} rows
 */
function table(title, rows) {
  const columns = Math.ceil(rows.length / ROWS_A_COLUMN) || 1;
  const list = el("ol", { class: "ranks", "--rows": Math.ceil(rows.length / columns) }, ...rows);
  return { shown: rows.length > 0, children: [el("h3", {}, title), list] };
}

/** @type {(place: number | null, player: Player, reader: Reader, ...rest: Child[]) => Tree} */
const line = (place, player, { me }, ...rest) =>
  el(
    "li",
    { "data-key": player.id, "data-own": player.id === me },
    place && el("b", { class: "place" }, place),
    nameTag(player),
    ...rest,
  );

/** @type {(row: Leader, hasTotals: boolean, reader: Reader) => Tree} */
function lane({ lane, player, play, home, time_ms, progress, ended, total }, hasTotals, reader) {
  const label = gettext("Watch the play of %(name)s", { name: labelled(player) });
  const watch = { "data-action": "watch-play", "data-play": play, "aria-label": label };
  // A player who is not to be shown live has no `play`.
  const canWatch = !ended && reader.canWatch && play;
  const points = hasTotals && typeof total === "number" && pointsText(total);
  const item = line(
    lane,
    player,
    reader,
    ended && el("small", {}, home === ALL_CARDS ? ENDINGS.won : ENDINGS.resigned),
    el(points ? "small" : "b", {}, home === ALL_CARDS ? clockText(time_ms) : percentText(progress)),
    points && el("b", {}, points),
    canWatch && el("button", { class: "button", ...watch }, pgettext("button", "Watch")),
  );
  item.attributes["--share"] = progress / 100;
  return item;
}

/** @type {(row: TournamentStanding, round: Leader[], hasScores: boolean, reader: Reader) => Tree} */
function standingRow({ place, player, points, state }, round, hasScores, reader) {
  if (!hasScores) return line(null, player, reader);
  const earned = round.find((row) => row.player.id === player.id)?.points;
  const out = state === "dropped" ? pgettext("a player is", "Out") : gettext("Withdrew");
  const note = state === "entered" ? earned !== undefined && `+${earned}` : out;
  return line(place, player, reader, el("small", {}, note), el("b", {}, points));
}

/** @type {(standing: TournamentStanding, finalDecides: boolean) => Tree} */
function step({ place, player, points }, finalDecides) {
  const score = [el("b", {}, ordinal(place)), !finalDecides && pointsText(points)];
  return el(
    "li",
    { "data-place": place },
    nameTag(player),
    el("span", { class: "step" }, ...score),
  );
}
