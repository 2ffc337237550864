// The set phrases, before a race and after it.

/** @import { Racer } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { RaceModel } from "./model.js" */

import { gettext } from "../ui/i18n.js";
import { isScripted, labelled } from "../ui/names.js";
import { el, ifAny } from "../ui/screen.js";

/** @type {Record<string, Record<string, string>>} */
const PHRASES = {
  before: {
    hello: gettext("Hello"),
    good_luck: gettext("Good luck"),
    have_fun: gettext("Have fun"),
  },
  after: {
    good_game: gettext("Good game"),
    well_played: gettext("Well played"),
    thanks: gettext("Thanks"),
  },
};
/** @type {Record<string, string | undefined>} */
const MOMENTS = { waiting: "before", countdown: "before", finished: "after" };

/** What a racer has said, if it fits the race's state. @type {(racer: Racer, state: string) => string} */
export function saidBy({ player, phrase }, state) {
  const words = PHRASES[MOMENTS[state] ?? ""]?.[phrase ?? ""];
  if (!words) return "";
  return gettext("%(name)s: “%(phrase)s”", { name: labelled(player), phrase: words });
}

/** @type {(model: RaceModel, muted: boolean) => Screen} */
export function phrases({ race, mine }, muted) {
  const people = race.racers.filter(({ player }) => !isScripted(player));
  const moment = MOMENTS[race.state];
  const hidden = { "phrases-before": false, "phrases-after": false, said: false };
  const isApart = race.start === "any_time" && moment === "before";
  if (muted || people.length < 2 || !moment || isApart) return hidden;
  const lines = people.map((racer) => saidBy(racer, race.state)).filter(Boolean);
  const buttons = Object.entries(mine ? PHRASES[moment] : {}).map(([phrase, text]) =>
    el("button", { class: "button", "data-action": "say", "data-phrase": phrase }, text),
  );
  const said = lines.join(" · ");
  // In the result the buttons are under More, but what was said stays in view.
  const children = [
    moment === "before" && el("p", {}, said),
    el("div", { class: "row centred" }, ...buttons),
  ];
  return { ...hidden, said: ifAny(said), [`phrases-${moment}`]: { shown: true, children } };
}
