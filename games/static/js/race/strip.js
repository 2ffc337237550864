/** @import { Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { serverNow } from "../net/clock.js";
import { ENDINGS } from "../rules/ranking.js";
import { ALL_CARDS } from "../rules/view.js";
import { find, make, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";

/** @type {Map<string, HTMLElement>} */
const chips = new Map();

/**
 * Draws each racer's counts, and who leads.
 * @param {RaceModel} model
 */
export function drawStrip(model) {
  const list = find("#racers");
  const { race, leader } = model;
  list.hidden = race.state !== "running" && race.state !== "finished";
  if (list.hidden) return;
  for (const racer of race.racers) {
    const chip = chips.get(racer.play) ?? list.appendChild(makeChip(racer));
    chips.set(racer.play, chip);
    const { home, down } = model.countsOf(racer);
    /** @param {string} selector */
    const part = (selector) => find(selector, HTMLElement, chip);
    setText(part(".name"), model.nameOf(racer.player));
    setText(part("[data-home]"), home);
    setText(part("[data-down]"), down);
    setText(part("[data-lead]"), racer === leader ? ", leading" : "");
    setText(part(".note"), noteOn(racer));
    chip.toggleAttribute("data-leads", racer === leader);
    chip.style.setProperty("--share", String(home / ALL_CARDS));
  }
}

/** @param {Racer} racer */
function makeChip(racer) {
  const counts = make(
    "div",
    { class: "counts" },
    make("b", { "data-home": "" }),
    make("span", { class: "unit" }, " home"),
    " · ",
    make("span", { "data-down": "" }),
    make("span", { class: "unit" }, " down"),
    make("span", { class: "spoken", "data-lead": "" }),
  );
  const name = make("bdi", { class: "name" });
  const note = make("span", { class: "note" });
  return make(
    "li",
    { class: "racer", "data-play": racer.play },
    make("div", { class: "heading" }, name, note),
    counts,
  );
}

/** @param {Racer} racer */
function noteOn({ end_reason, stops_at }) {
  if (stops_at) return `Away ${clockText(Date.parse(stops_at) - serverNow())}`;
  return ENDINGS[end_reason ?? ""] ?? "";
}
