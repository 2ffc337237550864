/** @import { StreamedGame } from "../net/types.js" */

import { serverNow } from "../net/clock.js";
import { ALL_CARDS } from "../rules/view.js";
import { find, make, setText } from "../ui/dom.js";
import { clockText, homeText } from "../ui/format.js";
import { nameTag } from "../ui/names.js";
import { followStream } from "../watch/stream.js";

/** @type {StreamedGame | null} */
let game = null;

function drawClock() {
  if (!game) return;
  const { deadline, started_at, scores } = game;
  const ms = deadline ? Date.parse(deadline) - serverNow() : serverNow() - Date.parse(started_at);
  setText(find("#clock"), scores.every(({ ended }) => ended) ? "" : clockText(ms));
}

followStream(({ player: own, showing }) => {
  game = showing;
  find("#scores").hidden = !showing;
  if (!showing) return;
  const rows = showing.scores.map(({ place, player, home }) => {
    const parts = [place && make("b", {}, place), nameTag(player), make("b", {}, homeText(home))];
    const row = make("li", player.id === own.id ? { "data-own": "" } : {}, ...parts);
    const share = (home - showing.start_home) / (ALL_CARDS - showing.start_home);
    row.style.setProperty("--share", String(share));
    return row;
  });
  find("#scores ol").replaceChildren(...rows);
  drawClock();
});
setInterval(drawClock, 250);
