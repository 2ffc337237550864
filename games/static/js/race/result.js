/** @import { Standing } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { showAction } from "../ui/actions.js";
import { find, make, setText } from "../ui/dom.js";
import { clockText, endingOf } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { nameTag } from "../ui/names.js";
import { headline, ratingText, reason, seriesText } from "./result-text.js";

const UNRATED = {
  no_move: gettext("Not rated, as someone never moved."),
  outage: gettext("Not rated, as the site was out of reach for part of the race."),
};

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

  setText(find("#result-rating"), race.unrated_because ? UNRATED[race.unrated_because] : "");

  showAction("rematch", Boolean(mine) && !race.racers.some(({ player }) => player.ghost));
  find("#new-opponent").hidden = !mine || !race.matched;
  const challenge = find("#beat-my-run", HTMLAnchorElement);
  challenge.hidden = !mine?.seq;
  challenge.href = `/plays/${mine?.play}/challenge`;
  setText(
    find('[data-action="rematch"]'),
    race.rematch ? gettext("Accept the rematch") : pgettext("button", "Rematch"),
  );
  const next = find("#next-race", HTMLAnchorElement);
  next.hidden = Boolean(mine) || !race.rematch;
  next.href = `/races/${race.rematch}`;
  find("#practise-deal", HTMLAnchorElement).href = `/play/${race.game}/${race.seed}`;
  setText(find("#result-seed"), race.seed ?? "");
  setText(find("#result-commitment"), race.commitment);
  find("#result-replay", HTMLAnchorElement).href = `/races/${race.id}/replay`;
}

/**
 * @param {RaceModel} model
 * @param {Standing} standing
 */
function row({ race, mine }, { place, player, play, home, down, time_ms, moves }) {
  const racer = race.racers.find((one) => one.play === play);
  const note = racer && [ratingText(racer), endingOf(racer)].filter(Boolean).join(" · ");
  const numbers = [home, down, clockText(time_ms)];
  return make(
    "tr",
    play === mine?.play ? { class: "own" } : {},
    make("td", {}, place),
    make(
      "th",
      { scope: "row" },
      nameTag(player, { linked: true }),
      note && make("small", {}, note),
    ),
    ...numbers.map((number) => make("td", { class: "number" }, number)),
    make("td", { class: "number roomy" }, moves),
  );
}
