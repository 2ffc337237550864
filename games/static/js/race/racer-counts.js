/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { ALL_CARDS } from "../rules/view.js";
import { clockText, downText, ENDINGS, homeText, nowText, splitCount } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";
import { nameTag } from "../ui/names.js";
import { el } from "../ui/screen.js";

/** @param {string} text */
const unit = (text) => el("span", { class: "unit" }, text);

/**
 * An item for each racer, with their counts and whether they lead.
 * @param {RaceModel} model
 * @param {number} now
 */
export function racerCounts(model, now) {
  const { race, leader, mine } = model;
  // Translators: Read aloud after the counts of the racer who is ahead.
  const leading = gettext("leading");
  return race.racers.map((racer) => {
    // The best position is the one that ranks, whatever has been undone since.
    const { best, home: homeNow } = model.countsOf(racer);
    const [home, down] = [homeText(best.home), downText(best.down)].map(splitCount);
    const note = noteOn(model, racer, now) || (homeNow < best.home && nowText(homeNow));
    const counts = [
      unit(home[0]),
      el("b", {}, home[1]),
      el("span", { class: "rest" }, unit(home[2]), " · ", unit(down[0]), down[1], unit(down[2])),
      el("span", { class: "spoken" }, racer === leader && `, ${leading}`),
      " ",
      el("span", { class: "note" }, note),
    ];
    const marks = {
      "data-key": racer.play,
      "data-leads": racer === leader,
      "data-own": racer === mine,
      "--share": (best.home - race.start_home) / (ALL_CARDS - race.start_home),
    };
    const name =
      racer === mine
        ? el("span", { class: "name" }, model.nameOf(racer.player))
        : nameTag(racer.player);
    return el("li", { class: "racer", ...marks }, name, el("div", { class: "counts" }, ...counts));
  });
}

/** @type {(model: RaceModel, racer: Racer, now: number) => string} */
function noteOn(model, racer, now) {
  if (!racer.stops_at) return ENDINGS[racer.end_reason ?? ""] ?? "";
  const time = clockText(model.stopsAt(racer) - now);
  // Translators: A disconnected racer, and the time that they have left to come back.
  return gettext("Away %(time)s", { time });
}
