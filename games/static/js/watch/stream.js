// What the pages that follow a player show.

/** @import { Player, Stream, StreamedGame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Screen, Tree } from "../ui/screen.js" */
/** @typedef {{ name: string, games: Record<string, Rules>, now: string }} StreamData */

import { winnersText } from "../tournament/headline.js";
import { clockText, homeText, listed, percentText, titleOf } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { labelled, nameTag } from "../ui/names.js";
import { el, ifAny } from "../ui/screen.js";

/** @param {StreamData} data */
export const streamPath = ({ name }) => `/players/${encodeURIComponent(name)}/live`;

/** @type {(showing: StreamedGame | null, data: StreamData) => string} */
const aboutText = (showing, { games }) =>
  showing ? titleOf(games[showing.game].title, showing.length) : "";

/** @type {(stream: Stream, data: StreamData, isRefused: boolean) => Screen} */
export const streamScreen = ({ player, showing }, data, isRefused) => ({
  about: aboutText(showing, data),
  boards: Boolean(showing) && !isRefused,
  "score-rows": showing?.kind === "tournament" ? scoreRows(showing, player) : [],
  nothing: !showing,
  "own-game": Boolean(showing) && isRefused,
});

/** @type {(showing: StreamedGame, own: Player) => Tree[]} */
function scoreRows({ scores, length }, own) {
  return scores.map(({ place, player, home, progress }) => {
    const score = length === "sprint" ? percentText(progress) : homeText(home);
    const parts = [place && el("b", {}, place), nameTag(player), el("b", {}, score)];
    return el("li", { "data-own": player.id === own.id, "--share": progress / 100 }, ...parts);
  });
}

/** @param {StreamedGame} showing */
function winnerText({ winners, round, kind }) {
  const values = { names: listed(winners.map(labelled)), number: round ?? 0 };
  if (!winners.length) return "";
  if (round)
    return ngettext(
      "%(names)s wins round %(number)s",
      "%(names)s share round %(number)s",
      winners.length,
      values,
    );
  if (kind === "tournament") return winnersText(winners);
  return winners.length > 1
    ? gettext("A dead heat")
    : gettext("%(name)s wins", { name: values.names });
}

/** @type {(stream: Stream, data: StreamData, now: number) => Screen} */
export function overlayScreen({ player: own, showing }, data, now) {
  const resting = gettext("%(name)s is between games", { name: labelled(own) });
  if (!showing) return { scores: true, about: resting, clock: "", winner: false, "score-rows": [] };
  const { deadline, started_at, scores, round } = showing;
  const ms = deadline ? Date.parse(deadline) - now : now - Date.parse(started_at);
  return {
    scores: true,
    about: round ? gettext("Round %(number)s", { number: round }) : aboutText(showing, data),
    clock: scores.every(({ ended }) => ended) ? "" : clockText(ms),
    winner: ifAny(winnerText(showing)),
    "score-rows": scoreRows(showing, own),
  };
}
