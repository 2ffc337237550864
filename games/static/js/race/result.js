/** @import { Standing } from "../net/types.js" */
/** @import { Result } from "../play/result.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */

import { startNote } from "../play/result.js";
import { ALL_CARDS } from "../rules/view.js";
import { clockText, endingOf } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { BOT_NAMES, nameTag } from "../ui/names.js";
import { el, ifAny, linkTo } from "../ui/screen.js";
import { reactionsNote } from "./reactions.js";
import {
  headline,
  hurriedNote,
  ownRatingText,
  ratingNote,
  ratingText,
  reason,
  seriesText,
  wasUncontested,
} from "./result-text.js";

/**
 * @param {RaceModel} model
 * @param {boolean} sawItEnd Whether the page was open before the race finished.
 * @returns {Result | null}
 */
export function raceResult(model, sawItEnd) {
  const { race, mine } = model;
  if (race.state !== "finished") return null;
  const winners = race.standings.filter(({ place, voided }) => place === 1 && !voided);
  const toAnyone = { race, mine: undefined, me: null };
  const sound = mine && model.placeOf(mine) === 1 ? "win" : "lose";
  return {
    id: race.id,
    title: headline(model),
    trophy: !wasUncontested(model) && winners.some(({ play }) => !mine || play === mine.play),
    reason: reason(model),
    standings: race.standings.map((standing) => row(model, standing)),
    rating: ownRatingText(model),
    share: {
      text: [headline(toAnyone), reason(toAnyone)].filter(Boolean).join(" – "),
      path: `/races/${race.id}`,
    },
    notes: [
      startNote(race.start_home),
      hurriedNote(model),
      ratingNote(model),
      reactionsNote(race.reactions),
    ],
    // A spectator who saw it end is told on the boards, where the finish is then replayed.
    isQuiet: sawItEnd && !mine,
    play: mine?.play,
    replay: `/races/${race.id}/replay`,
    // The board has a sound of its own for the last card home.
    sound: sawItEnd && mine && mine.end_reason !== "won" ? sound : undefined,
  };
}

/** Whether the visitor has won against a single bot of the ladder. @param {RaceModel} model */
export function hasBeatenABot({ race, mine }) {
  const [first, second, third] = race.standings;
  const isOverABot = second?.place === 2 && second.player.bot && second.player.naming && !third;
  return Boolean(isOverABot) && first.play === mine?.play;
}

/**
 * What a race adds under its result.
 * @type {(model: RaceModel, nextBot: string | null, hasOffer: boolean) => Screen}
 */
export function resultActions(model, nextBot, hasOffer) {
  const { race, mine, rivals } = model;
  const deal = race.length === "sprint" ? `sprints/${race.racers[0].play}` : race.seed;
  const replay = `/races/${race.id}/replay`;
  const profiles = rivals.flatMap(({ player: { profile, name } }) => {
    const label = gettext("The profile of %(name)s", { name });
    return profile ? el("a", { class: "button", href: profile }, el("bdi", {}, label)) : [];
  });
  const canQueue = Boolean(mine) && race.matched && !hasOffer;
  return {
    "result-series": ifAny(race.round > 1 && seriesText(model)),
    "next-bot": ifAny(nextBot && gettext("Next: %(name)s", { name: BOT_NAMES[nextBot] })),
    "#result [data-action=rematch]": { class: nextBot || canQueue ? "button" : "button primary" },
    "new-opponent": canQueue,
    "result-replay": linkTo(mine && replay),
    "onlookers-replay": linkTo(!mine && replay),
    rivals: profiles,
    "practise-deal": linkTo(`/play/${race.game}/${deal}`),
    "result-seed": race.seed ?? "",
    "result-commitment": race.commitment,
  };
}

/**
 * @param {RaceModel} model
 * @param {Standing} standing
 */
function row(model, { place, player, play, home, down, time_ms, moves }) {
  const { race, mine } = model;
  const name = play === mine?.play ? model.nameOf(player) : nameTag(player);
  const racer = race.racers.find((one) => one.play === play);
  const ending = racer?.starts_at ? endingOf(racer) : pgettext("a racer", "Did not play");
  const rating = racer && racer !== mine && ratingText(racer);
  const note = [rating, home < ALL_CARDS || racer?.voided ? ending : ""]
    .filter(Boolean)
    .join(" · ");
  return el(
    "tr",
    { class: play === mine?.play && "own" },
    el("td", {}, place),
    el("th", { scope: "row" }, name, note && el("small", {}, note)),
    el("td", { class: "number" }, home),
    el("td", { class: "number roomy" }, down),
    el("td", { class: "number" }, clockText(time_ms)),
    el("td", { class: "number roomy" }, moves),
  );
}
