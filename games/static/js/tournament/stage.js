// The podium and the tables of `tournaments/_stage.html`.

/** @import { Player, RoundStanding, TournamentStanding } from "../net/types.js" */
/** @import { Child, Screen, Tree } from "../ui/screen.js" */
/** @import { TournamentModel } from "./model.js" */
/** @typedef {{ me?: string, canWatch?: boolean }} Reader */

import { ALL_CARDS } from "../rules/view.js";
import { clockText, homeText, ordinal } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { el } from "../ui/screen.js";

const ROWS_A_COLUMN = 10;

/** @param {number} points */
const pointsText = (points) => ngettext("%(count)s point", "%(count)s points", points);

/** @type {(model: TournamentModel, reader?: Reader) => Screen} */
export function stage({ about, round, leaders, standings, hasScores, entry }, reader = {}) {
  const [isCountdown, isLive] = [round?.state === "countdown", round?.state === "running"];
  const scorers = about.state === "finished" ? standings.filter(({ points }) => points) : [];
  const podium = scorers.slice(0, 3);
  const field = round && !isCountdown && leaders?.round === about.round ? leaders : null;
  const places = field?.leaders.map((row) => roundRow(row, isLive, reader)) ?? [];
  const result = gettext("The result of round %(number)s", { number: about.round ?? 1 });
  const entered = ngettext("%(count)s has entered", "%(count)s have entered", entry?.entrants ?? 0);
  const others = isCountdown || (isLive && places.length) ? [] : standings.slice(podium.length);
  const rows = others.map((row) => standingRow(row, hasScores, reader));
  return {
    ".stage-page": { "data-countdown": isCountdown },
    podium: { shown: podium.length > 0, children: podium.map(step) },
    "round-table": table(isLive ? gettext("Live places") : result, places),
    "standings-table": table(hasScores ? gettext("Standings") : entered, rows),
  };
}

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

/** @type {(row: RoundStanding, isLive: boolean, reader: Reader) => Tree} */
function roundRow(row, isLive, reader) {
  const { place, player, play, home, time_ms, points, ended } = row;
  const score = home === ALL_CARDS ? clockText(time_ms) : homeText(home);
  const label = gettext("Watch the play of %(name)s", { name: labelled(player) });
  const watch = { "data-action": "watch-play", "data-play": play, "aria-label": label };
  // A player who is not to be shown live has no `play`.
  const canWatch = isLive && !ended && reader.canWatch && play;
  const item = line(
    place,
    player,
    reader,
    el(isLive ? "b" : "small", {}, home === ALL_CARDS && "✓ ", score),
    !isLive && el("b", {}, `+${points}`),
    canWatch && el("button", { class: "button small", ...watch }, pgettext("button", "Watch")),
  );
  if (isLive) item.attributes["--share"] = row.progress / 100;
  return item;
}

/** @type {(row: TournamentStanding, hasScores: boolean, reader: Reader) => Tree} */
function standingRow({ place, player, points, state }, hasScores, reader) {
  if (!hasScores) return line(null, player, reader);
  const note = state === "dropped" ? gettext("Knocked out") : gettext("Withdrew");
  const isOut = state !== "entered";
  return line(place, player, reader, isOut && el("small", {}, note), el("b", {}, points));
}

/** @param {TournamentStanding} standing */
function step({ place, player, points }) {
  const score = el("span", { class: "step" }, el("b", {}, ordinal(place)), pointsText(points));
  return el("li", { "data-place": place }, nameTag(player), score);
}
