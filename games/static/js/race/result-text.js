// The sentences that describe a race's result.

/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { ALL_CARDS } from "../rules/view.js";
import { clockText, listed, namedScore } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { labelled, shownName } from "../ui/names.js";

/** @param {RaceModel} model */
export function headline(model) {
  const winners = model.race.standings.filter(({ place }) => place === 1);
  if (winners.length > 1) return gettext("A dead heat");
  const [{ play, player }] = winners;
  return play === model.mine?.play
    ? gettext("You win!")
    : gettext("%(name)s wins", { name: labelled(player) });
}

/**
 * Why the winner won: the first ranking criterion on which they beat the runner-up.
 * @param {RaceModel} model
 */
export function reason(model) {
  const { standings } = model.race;
  const [first, second] = standings;
  if (second.place === 1) {
    const level = standings.filter(({ place }) => place === 1);
    const names = listed(level.map(({ player }) => shownName(player)));
    return gettext("%(names)s are level on cards home, cards face down and time.", { names });
  }
  const own = first.player.id === model.me?.id;
  const name = labelled(first.player);
  if (first.home === ALL_CARDS) {
    const values = { name, time: clockText(first.time_ms) };
    if (second.home === ALL_CARDS)
      return own
        ? gettext("You brought all 104 cards home first, in %(time)s.", values)
        : gettext("%(name)s brought all 104 cards home first, in %(time)s.", values);
    return own
      ? gettext("You brought all 104 cards home in %(time)s.", values)
      : gettext("%(name)s brought all 104 cards home in %(time)s.", values);
  }
  if (first.home > second.home) {
    const values = { name, best: first.home, next: second.home };
    return own
      ? gettext("You brought the most cards home: %(best)s to %(next)s.", values)
      : gettext("%(name)s brought the most cards home: %(best)s to %(next)s.", values);
  }
  if (first.down < second.down) {
    const values = { name, best: first.down, next: second.down };
    return [
      ngettext("Level on %(count)s card home.", "Level on %(count)s cards home.", first.home),
      own
        ? gettext("You left the fewest face down: %(best)s to %(next)s.", values)
        : gettext("%(name)s left the fewest face down: %(best)s to %(next)s.", values),
    ].join(" ");
  }
  const values = { name, down: first.down, seconds: (second.time_ms - first.time_ms) / 1000 };
  return [
    ngettext(
      "Level on %(count)s card home and %(down)s face down.",
      "Level on %(count)s cards home and %(down)s face down.",
      first.home,
      values,
    ),
    own
      ? gettext("You got there first, by %(seconds)s s.", values)
      : gettext("%(name)s got there first, by %(seconds)s s.", values),
  ].join(" ");
}

/**
 * The score over a race and its rematches. It is empty until a race has finished.
 * @param {RaceModel} model
 */
export function seriesText(model) {
  const { round, racers, state, series } = model.race;
  if (round === 1 && state !== "finished") return "";
  if (racers.some(({ player }) => player.ghost)) return "";
  const scores = series
    .filter(({ wins }) => wins > 0 || series.length === 2)
    .map(({ player, wins }) => namedScore(model.nameOf(player), wins))
    .join(" · ");
  // Translators: Races won so far, as in "Series: Ann 2 · Bob 1".
  return scores && gettext("Series: %(scores)s", { scores });
}

/**
 * A rating, and what the race did to it: "1532? (+32)". The "?" means that it is provisional.
 * @param {Racer} racer
 */
export function ratingText({ rating }) {
  if (!rating) return "";
  const { value, provisional, change } = rating;
  const moved = change === null ? "" : ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  return `${value}${provisional ? "?" : ""}${moved}`;
}
