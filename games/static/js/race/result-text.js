// A finished race, in words.

/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { ALL_CARDS } from "../rules/view.js";
import { clockText, counted, listed } from "../ui/format.js";

/** @param {RaceModel} model */
export function headline(model) {
  const winners = model.race.standings.filter(({ place }) => place === 1);
  if (winners.length > 1) return "A dead heat";
  return winners[0].play === model.mine?.play
    ? "You win!"
    : `${model.nameOf(winners[0].player)} wins`;
}

/**
 * Why the winner won: the first step of the ranking that parted them from the runner-up.
 * @param {RaceModel} model
 */
export function reason(model) {
  const { standings } = model.race;
  const [first, second] = standings;
  const winner = model.nameOf(first.player);
  if (second.place === 1) {
    const level = standings.filter(({ place }) => place === 1).map(({ player }) => player.name);
    return `${listed(level)} are level on cards home, cards face down and time.`;
  }
  if (first.home === ALL_CARDS) {
    const how = second.home === ALL_CARDS ? " first," : "";
    return `${winner} brought all 104 cards home${how} in ${clockText(first.time_ms)}.`;
  }
  if (first.home > second.home)
    return `${winner} brought the most cards home: ${first.home} to ${second.home}.`;
  const level = `Level on ${counted(first.home, "card")} home`;
  if (first.down < second.down)
    return `${level}. ${winner} left the fewest face down: ${first.down} to ${second.down}.`;
  const lead = ((second.time_ms - first.time_ms) / 1000).toFixed(3).replace(/\.?0+$/, "");
  return `${level} and ${first.down} face down. ${winner} got there first, by ${lead} s.`;
}

/**
 * The score over a race and its rematches, once there is one to tell.
 * @param {RaceModel} model
 */
export function seriesText(model) {
  const { round, racers, state, series } = model.race;
  if (round === 1 && state !== "finished") return "";
  if (racers.some(({ player }) => player.ghost)) return "";
  const scores = series
    .filter(({ wins }) => wins > 0 || series.length === 2)
    .map(({ player, wins }) => `${model.nameOf(player)} ${wins}`);
  return scores.length ? `Series: ${scores.join(" · ")}` : "";
}

/**
 * A rating, and what the race did to it: "1532? (+32)". The mark says that it is provisional.
 * @param {Racer} racer
 */
export function ratingText({ rating }) {
  if (!rating) return "";
  const { value, provisional, change } = rating;
  const moved = change === null ? "" : ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  return `${value}${provisional ? "?" : ""}${moved}`;
}
