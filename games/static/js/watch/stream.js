// What the pages that follow a player show.

/** @import { Stream, StreamedGame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @typedef {{ name: string, games: Record<string, Rules>, now: string }} StreamData */

import { clockText, homeText, titleOf } from "../ui/format.js";
import { nameTag } from "../ui/names.js";
import { el } from "../ui/screen.js";

/** @param {StreamData} data */
export const streamPath = ({ name }) => `/players/${encodeURIComponent(name)}/live`;

/** @type {(showing: StreamedGame | null, data: StreamData) => string} */
const aboutText = (showing, { games }) =>
  showing ? titleOf(games[showing.game].title, showing.length) : "";

/** @type {(stream: Stream, data: StreamData, isRefused: boolean) => Screen} */
export const streamScreen = ({ showing }, data, isRefused) => ({
  about: aboutText(showing, data),
  boards: Boolean(showing) && !isRefused,
  nothing: !showing,
  "own-game": Boolean(showing) && isRefused,
});

/** @type {(stream: Stream, data: StreamData, now: number) => Screen} */
export function overlayScreen({ player: own, showing }, data, now) {
  if (!showing) return { scores: false };
  const { deadline, started_at, scores } = showing;
  const ms = deadline ? Date.parse(deadline) - now : now - Date.parse(started_at);
  const rows = scores.map(({ place, player, home, progress }) => {
    const parts = [place && el("b", {}, place), nameTag(player), el("b", {}, homeText(home))];
    return el("li", { "data-own": player.id === own.id, "--share": progress / 100 }, ...parts);
  });
  return {
    scores: true,
    about: aboutText(showing, data),
    clock: scores.every(({ ended }) => ended) ? "" : clockText(ms),
    "score-rows": rows,
  };
}
