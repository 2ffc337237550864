/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { serverNow } from "../net/clock.js";
import { ALL_CARDS } from "../rules/view.js";
import { find, findAll, make, setCount, setText } from "../ui/dom.js";
import { clockText, downText, ENDINGS, homeText, nowText } from "../ui/format.js";
import { gettext } from "../ui/i18n.js";

/**
 * Draws each racer's counts, and who leads.
 * @param {RaceModel} model
 */
export function drawRacerCounts(model) {
  const list = find("#racers");
  const { race, leader } = model;
  list.hidden = race.state !== "running" && race.state !== "finished";
  if (list.hidden) return;
  if (list.dataset.race !== race.id) {
    list.dataset.race = race.id;
    list.replaceChildren(...race.racers.map(makeItem));
  }
  for (const racer of race.racers) {
    const item = find(`[data-play="${racer.play}"]`, HTMLElement, list);
    // The best position is the one that ranks, whatever has been undone since.
    const { best, home: homeNow } = model.countsOf(racer);
    const { home, down } = best;
    /** @param {string} selector */
    const part = (selector) => find(selector, HTMLElement, item);
    setText(part(".name"), model.nameOf(racer.player));
    const units = findAll(".unit", item);
    setCount(units[0], part("[data-home]"), units[1], homeText(home));
    setCount(units[2], part("[data-down]"), units[3], downText(down));
    // Translators: Read aloud after the counts of the racer who is ahead.
    const leading = gettext("leading");
    setText(part("[data-lead]"), racer === leader ? `, ${leading}` : "");
    setText(part(".note"), noteOn(racer) || (homeNow < home ? nowText(homeNow) : ""));
    item.toggleAttribute("data-leads", racer === leader);
    item.toggleAttribute("data-own", racer === model.mine);
    const share = (home - race.start_home) / (ALL_CARDS - race.start_home);
    item.style.setProperty("--share", String(share));
  }
}

/** @param {Racer} racer */
function makeItem(racer) {
  const unit = () => make("span", { class: "unit" });
  const down = make("span", { "data-down": "" });
  const rest = make("span", { class: "rest" }, unit(), " · ", unit(), down, unit());
  const counts = make(
    "div",
    { class: "counts" },
    unit(),
    make("b", { "data-home": "" }),
    rest,
    make("span", { class: "spoken", "data-lead": "" }),
    " ",
    make("span", { class: "note" }),
  );
  const name = make("bdi", { class: "name" });
  return make("li", { class: "racer", "data-play": racer.play }, name, counts);
}

/** @param {Racer} racer */
function noteOn({ end_reason, stops_at }) {
  if (!stops_at) return ENDINGS[end_reason ?? ""] ?? "";
  const time = clockText(Date.parse(stops_at) - serverNow());
  // Translators: A disconnected racer, and the time that they have left to come back.
  return gettext("Away %(time)s", { time });
}
