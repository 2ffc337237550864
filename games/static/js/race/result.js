/** @import { Standing } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { find, make, setText } from "../ui/dom.js";
import { clockText, endingOf } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { nameTag } from "../ui/names.js";
import {
  headline,
  hurriedNote,
  ratingNote,
  ratingText,
  reason,
  seriesText,
} from "./result-text.js";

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

  setText(find("#result-rating"), ratingNote(model));
  setText(find("#result-hurried"), hurriedNote(model));
  const winners = race.standings.filter(({ place, voided }) => place === 1 && !voided);
  find("#result .trophy").hidden = !winners.some(({ play }) => !mine || play === mine.play);

  find("#new-opponent").hidden = !mine || !race.matched;
  const rival = mine?.player.profile && model.rivals.find(({ player }) => player.profile)?.player;
  const invite = find("#invite-rival", HTMLAnchorElement);
  invite.hidden = !rival;
  if (rival) {
    invite.href = `${rival.profile}/invite`;
    setText(invite, gettext("Invite %(name)s", { name: rival.name }));
  }
  const challenge = find("#beat-my-run", HTMLAnchorElement);
  challenge.hidden = !mine?.seq;
  challenge.href = `/plays/${mine?.play}/challenge`;
  find("#practise-deal", HTMLAnchorElement).href =
    race.length === "sprint"
      ? `/play/${race.game}/sprints/${race.racers[0].play}`
      : `/play/${race.game}/${race.seed}`;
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
  const gained = race.length === "sprint" && make("small", {}, `+${home - race.start_home}`);
  const numbers = [make("span", {}, home, gained), down, clockText(time_ms)];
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
