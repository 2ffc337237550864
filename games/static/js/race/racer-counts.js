/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { clockText, countTexts, ENDINGS, prospectText, splitCount } from "../ui/format.js";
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
  const { race, frontRunner: leader, mine } = model;
  // Translators: Read aloud after the counts of the racer who is ahead.
  const leading = gettext("leading");
  return race.racers.map((racer) => {
    const figures = model.countsOf(racer);
    const [main, rest] = countTexts(figures, race.length === "sprint").map(splitCount);
    const isOver = racer.end_reason || race.state === "finished";
    const note = noteOn(model, racer, now) || (!isOver && prospectText(figures));
    const counts = [
      unit(main[0]),
      el("b", {}, main[1]),
      el("span", { class: "rest" }, unit(main[2]), " · ", unit(rest[0]), rest[1], unit(rest[2])),
      el("span", { class: "spoken" }, racer === leader && `, ${leading}`),
      " ",
      el("span", { class: "note" }, note),
    ];
    const marks = {
      "data-key": racer.play,
      "data-leads": racer === leader,
      "data-own": racer === mine,
      "--share": figures.progress / 100,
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
