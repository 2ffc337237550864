// Fills in the podium and the tables of `tournaments/_stage.html`.

/** @import { Player, RoundStanding, TournamentStanding } from "../net/types.js" */
/** @import { TournamentFeed } from "./feed.js" */
/** @typedef {{ me?: string, canWatch?: boolean }} Reader */

import { ALL_CARDS } from "../rules/view.js";
import { find, make, replaceKeepingFocus, setText } from "../ui/dom.js";
import { clockText, homeText, ordinal } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { nameTag, shownName } from "../ui/names.js";

const ROWS_A_COLUMN = 10;

/** @param {number} points */
const pointsText = (points) => ngettext("%(count)s point", "%(count)s points", points);

/** @type {(feed: TournamentFeed, reader?: Reader) => void} */
export function drawStage(feed, reader = {}) {
  const { about, round, leaders, standings, hasScores, entry } = feed;
  const [isCountdown, isLive] = [round?.state === "countdown", round?.state === "running"];
  find(".stage-page").toggleAttribute("data-countdown", isCountdown);

  const winners = about.state === "finished" ? standings.filter(({ points }) => points) : [];
  find("#podium").hidden = !winners.length;
  find("#podium").replaceChildren(...winners.slice(0, 3).map(step));

  const field = round && !isCountdown && leaders?.round === about.round ? leaders : null;
  drawTable(
    "#round-table",
    isLive
      ? gettext("Live places")
      : gettext("The result of round %(number)s", { number: about.round ?? 1 }),
    (field?.leaders ?? []).map((row) => roundRow(row, field?.start_home ?? 0, isLive, reader)),
  );
  const entered = ngettext("%(count)s has entered", "%(count)s have entered", entry?.entrants ?? 0);
  const others = standings.slice(Math.min(3, winners.length));
  drawTable(
    "#standings-table",
    hasScores ? gettext("Standings") : entered,
    isCountdown || (field?.leaders.length && isLive)
      ? []
      : others.map((row) => standingRow(row, hasScores, reader)),
  );
}

/** @type {(selector: string, title: string, rows: HTMLElement[]) => void} */
function drawTable(selector, title, rows) {
  find(selector).hidden = !rows.length;
  setText(find(`${selector} h3`), title);
  const list = find(`${selector} ol`);
  const columns = Math.ceil(rows.length / ROWS_A_COLUMN) || 1;
  list.style.setProperty("--rows", String(Math.ceil(rows.length / columns)));
  if (list.innerHTML !== rows.map(({ outerHTML }) => outerHTML).join(""))
    replaceKeepingFocus(list, rows);
}

/** @type {(place: number | null, player: Player, reader: Reader, ...rest: (Node | false)[]) => HTMLElement} */
const line = (place, player, { me }, ...rest) =>
  make(
    "li",
    player.id === me ? { "data-own": "" } : {},
    place && make("b", { class: "place" }, place),
    nameTag(player),
    ...rest,
  );

/** @type {(row: RoundStanding, startHome: number, isLive: boolean, reader: Reader) => HTMLElement} */
function roundRow(
  { place, player, play, home, time_ms, points, ended },
  startHome,
  isLive,
  reader,
) {
  const score = home === ALL_CARDS ? clockText(time_ms) : homeText(home);
  const label = gettext("Watch the play of %(name)s", { name: shownName(player) });
  const watch = { "data-action": "watch-play", "data-play": play, "aria-label": label };
  const canWatch = isLive && !ended && Boolean(reader.canWatch);
  const item = line(
    place,
    player,
    reader,
    make(isLive ? "b" : "small", {}, home === ALL_CARDS && "✓ ", score),
    !isLive && make("b", {}, `+${points}`),
    canWatch && make("button", { class: "button small", ...watch }, pgettext("button", "Watch")),
  );
  if (isLive)
    item.style.setProperty("--share", String((home - startHome) / (ALL_CARDS - startHome)));
  return item;
}

/** @type {(row: TournamentStanding, hasScores: boolean, reader: Reader) => HTMLElement} */
function standingRow({ place, player, points, state }, hasScores, reader) {
  if (!hasScores) return line(null, player, reader);
  const note = state === "dropped" ? gettext("Knocked out") : gettext("Withdrew");
  const isOut = state !== "entered";
  return line(place, player, reader, isOut && make("small", {}, note), make("b", {}, points));
}

/** @param {TournamentStanding} standing */
function step({ place, player, points }) {
  const score = make("span", { class: "step" }, make("b", {}, ordinal(place)), pointsText(points));
  return make("li", { "data-place": String(place) }, nameTag(player), score);
}
