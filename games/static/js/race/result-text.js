// The sentences that describe a race's result.

/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */
/** @typedef {Pick<RaceModel, "race" | "mine" | "me">} Told A race, and whom it is told to. */

import { compare } from "../rules/ranking.js";
import { ALL_CARDS } from "../rules/view.js";
import { clockText, gapText, listed, ratingValue } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";

/** Whether a race at any time closed with one play, which then wins nothing. @param {Told} model */
export const wasUncontested = ({ race }) =>
  !race.rated && race.racers.filter(({ starts_at }) => starts_at).length < 2;

/** @param {Told} model */
export function headline(model) {
  if (wasUncontested(model)) return gettext("Nobody else played");
  const winners = model.race.standings.filter(({ place }) => place === 1);
  if (winners.length > 1) return gettext("A dead heat");
  const [{ play, player, voided }] = winners;
  if (voided) return gettext("The win was voided");
  return play === model.mine?.play
    ? gettext("You win!")
    : gettext("%(name)s wins", { name: labelled(player) });
}

/**
 * Why the winner won: the first ranking criterion on which they beat the runner-up.
 * @param {Told} model
 */
export function reason(model) {
  const { standings, length } = model.race;
  const [first, second] = standings;
  if (wasUncontested(model)) return "";
  const absent = model.race.racers.find(
    ({ play, starts_at }) => play === second.play && !starts_at,
  );
  if (absent)
    return absent === model.mine
      ? gettext("You did not play in time.")
      : gettext("%(name)s did not play in time.", { name: labelled(absent.player) });
  if (second.place === 1) {
    const level = standings.filter(({ place }) => place === 1);
    const names = listed(level.map(({ player }) => labelled(player)));
    return level.every((one) => compare(one, first) === 0)
      ? gettext("%(names)s are level on cards home, cards face down and time.", { names })
      : gettext("%(names)s share first place.", { names });
  }
  // No score explains a win over someone whose own is as good.
  const passed = standings.slice(1).find((other) => compare(other, first) <= 0)?.player;
  if (passed)
    return passed.id === model.me?.id
      ? gettext("You dropped out, and are placed behind those who stayed.")
      : gettext("%(name)s dropped out, and is placed behind those who stayed.", {
          name: labelled(passed),
        });
  const own = first.player.id === model.me?.id;
  const name = labelled(first.player);
  if (first.home === ALL_CARDS && length === "sprint") {
    const values = { name, time: clockText(first.time_ms) };
    return own
      ? gettext("You finished the sprint in %(time)s.", values)
      : gettext("%(name)s finished the sprint in %(time)s.", values);
  }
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
      ? gettext("You had the most cards home: %(best)s to %(next)s.", values)
      : gettext("%(name)s had the most cards home: %(best)s to %(next)s.", values);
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
  const values = { name, down: first.down, gap: gapText(second.time_ms - first.time_ms) };
  return [
    ngettext(
      "Level on %(count)s card home and %(down)s face down.",
      "Level on %(count)s cards home and %(down)s face down.",
      first.home,
      values,
    ),
    own
      ? gettext("You got there first, by %(gap)s.", values)
      : gettext("%(name)s got there first, by %(gap)s.", values),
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
  const score = (/** @type {string} */ name, /** @type {number} */ wins) =>
    // Translators: Races won in a series so far, as an item of a list.
    ngettext("%(name)s: %(count)s win", "%(name)s: %(count)s wins", wins, { name });
  const scores = series
    .filter(({ wins }) => wins > 0 || series.length === 2)
    .map(({ player, wins }) => score(model.nameOf(player), wins))
    .join(" · ");
  return scores && gettext("Races won so far – %(scores)s", { scores });
}

/** @param {number} change */
const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/**
 * A rating, and what the race did to it: "about 1532 (+32)".
 * @param {Racer} racer
 */
export function ratingText({ rating }) {
  if (!rating) return "";
  const moved = rating.change === null ? "" : ` (${signed(rating.change)})`;
  return ratingValue(rating) + moved;
}

/** @param {RaceModel} model */
export function ownRatingText(model) {
  const { mine, race } = model;
  if (!mine?.rating?.change) return mine && race.unrated_because ? ratingNote(model) : "";
  return gettext("Rating: %(rating)s", { rating: ratingText(mine) });
}

/**
 * Why a race that one might expect to move a rating moved it less, or not at all.
 * @param {RaceModel} model
 */
export function ratingNote({ race }) {
  const { racers, unrated_because, matched, rated, round } = race;
  if (unrated_because === "no_move") return gettext("Not rated, as a racer never arrived.");
  if (unrated_because)
    return gettext("Not rated, as the site was out of reach for part of the race.");
  if (!rated && matched) return gettext("Not rated, as only a race between two accounts is.");
  if (!rated) return round > 1 ? gettext("A rematch is never rated.") : "";
  if (racers.some(({ voided }) => voided))
    return gettext("The ratings were put back, as a result was voided.");
  const share = racers[0].rating?.share ?? 1;
  if (share === 0)
    return gettext(
      "The ratings stay as they were, as the winner has beaten this opponent so often this week.",
    );
  return share < 1
    ? gettext("The ratings moved less, as the winner has beaten this opponent often this week.")
    : "";
}

/**
 * Explains a bot's or a ghost's time that is later than the race's end.
 * @param {RaceModel} model
 */
export function hurriedNote({ race: { standings, starts_at, finished_at } }) {
  const lasted = Date.parse(finished_at ?? "") - Date.parse(starts_at ?? "");
  const names = standings
    .filter(({ player, time_ms }) => player.naming && time_ms > lasted + 1000)
    .map(({ player }) => labelled(player));
  const text = ngettext(
    "To save you the wait, %(names)s was fast-forwarded to the end.",
    "To save you the wait, %(names)s were fast-forwarded to the end.",
    names.length,
    { names: listed(names) },
  );
  return names.length ? text : "";
}

/**
 * What stopping now would mean against the best of the rivals.
 * @param {RaceModel} model
 */
export function standingText(model) {
  const { mine, leader, rivals } = model;
  if (!mine) return "";
  // Only the first to skip a rated deal forfeits it.
  const rival = rivals.find(({ starts_at }) => starts_at);
  const hasStopped = ["resigned", "abandoned", "idle"].includes(rival?.end_reason ?? "");
  if (model.race.rated && rival && hasStopped && model.countsOf(rival).seq === 0)
    return gettext("%(name)s stopped without a move. If you stop now, you win.", {
      name: labelled(rival.player),
    });
  if (model.race.rated && model.countsOf(mine).seq === 0)
    return gettext("In a rated race, stopping before your first move is a loss.");
  if (!rival) return "";
  const [own, theirs] = [mine, rival].map((racer) => model.countsOf(racer).best.home);
  const values = { name: labelled(rival.player), own, theirs };
  if (leader === mine && own === theirs)
    return model.isUnopposed
      ? gettext("You are just ahead, on as many cards home. If you stop now, you win.")
      : gettext("You are just ahead, on as many cards home. If you stop, you may still be passed.");
  if (leader === mine)
    return model.isUnopposed
      ? gettext("You lead on cards home, %(own)s to %(theirs)s. If you stop now, you win.", values)
      : gettext(
          "You lead on cards home, %(own)s to %(theirs)s. If you stop, you may still be passed.",
          values,
        );
  if (model.order(rival, mine) === 0) return gettext("You are level with %(name)s.", values);
  return own === theirs
    ? gettext("%(name)s is just ahead, on as many cards home. If you stop, you lose.", values)
    : gettext(
        "%(name)s leads on cards home, %(theirs)s to %(own)s. If you stop, you lose.",
        values,
      );
}

/** @param {RaceModel} model */
export const stoppingText = (model) =>
  [gettext("You keep your best score so far, and cannot move again."), standingText(model)].join(
    " ",
  );
