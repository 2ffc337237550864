/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { serverNow } from "../net/clock.js";
import { ENDINGS } from "../rules/ranking.js";
import { ALL_CARDS } from "../rules/view.js";
import { find, make, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";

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
    const { home, down } = model.countsOf(racer);
    /** @param {string} selector */
    const part = (selector) => find(selector, HTMLElement, item);
    setText(part(".name"), model.nameOf(racer.player));
    setText(part("[data-home]"), home);
    setText(part("[data-down]"), down);
    setText(part("[data-lead]"), racer === leader ? ", leading" : "");
    setText(part(".note"), noteOn(racer));
    item.toggleAttribute("data-leads", racer === leader);
    item.toggleAttribute("data-own", racer === model.mine);
    item.style.setProperty("--share", String(home / ALL_CARDS));
  }
}

/** @param {Racer} racer */
function makeItem(racer) {
  const rest = make(
    "span",
    { class: "rest" },
    make("span", { class: "unit" }, " home"),
    " · ",
    make("span", { "data-down": "" }),
    make("span", { class: "unit" }, " down"),
  );
  const counts = make(
    "div",
    { class: "counts" },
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
  if (stops_at) return `Away ${clockText(Date.parse(stops_at) - serverNow())}`;
  return ENDINGS[end_reason ?? ""] ?? "";
}
