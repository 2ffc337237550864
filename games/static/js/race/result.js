/** @import { Standing } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { showAction } from "../ui/actions.js";
import { find, make, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { ENDINGS } from "./strip.js";
import { headline, reason, seriesText } from "./verdict.js";

/**
 * Fills in the result of a finished race.
 * @param {RaceModel} model
 */
export function drawResult(model) {
  const { race, mine } = model;
  setText(find("#result-title"), headline(model));
  setText(find("#result-reason"), reason(model));
  setText(find("#result-series"), seriesText(model));
  find("#standings").replaceChildren(...race.standings.map((standing) => row(model, standing)));

  showAction("rematch", Boolean(mine));
  setText(find('[data-action="rematch"]'), race.rematch ? "Accept the rematch" : "Rematch");
  const next = find("#next-race", HTMLAnchorElement);
  next.hidden = Boolean(mine) || !race.rematch;
  next.href = `/races/${race.rematch}`;
  find("#practise-deal", HTMLAnchorElement).href = `/play/${race.game}/${race.seed}`;
  setText(find("#result-seed"), race.seed ?? "");
}

/**
 * @param {RaceModel} model
 * @param {Standing} standing
 */
function row({ race, mine }, { place, player, play, home, down, time_ms, moves }) {
  const ending = ENDINGS[race.racers.find((racer) => racer.play === play)?.end_reason ?? ""];
  const numbers = [home, down, clockText(time_ms), moves];
  return make(
    "tr",
    play === mine?.play ? { class: "own" } : {},
    make("td", {}, place),
    make("th", { scope: "row" }, make("bdi", {}, player.name), ending && make("small", {}, ending)),
    ...numbers.map((number) => make("td", { class: "number" }, number)),
  );
}
