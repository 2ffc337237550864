// The set phrases, before a race and after it.

/** @import { RaceModel } from "./model.js" */

import { findAll, make, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { isScripted, shownName } from "../ui/names.js";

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
const heard = new Set();

/** @param {RaceModel} model */
export function drawPhrases({ race, mine }) {
  const isMuted = document.documentElement.dataset.phrases === "off";
  const people = race.racers.filter(({ player }) => !isScripted(player));
  const moment = { waiting: "before", countdown: "before", finished: "after" }[String(race.state)];
  for (const place of findAll("[data-phrases-for]")) {
    const [said, buttons] = place.children;
    place.hidden = isMuted || people.length < 2 || place.dataset.phrasesFor !== moment;
    if (place.hidden || !moment) continue;
    const words = PHRASES[moment];
    const lines = people.flatMap(({ player, phrase }) => {
      if (!phrase || !words[phrase]) return [];
      const values = { name: shownName(player), phrase: words[phrase] };
      const line = gettext("%(name)s: “%(phrase)s”", values);
      if (!heard.has(line) && player.id !== mine?.player.id) announce(line);
      heard.add(line);
      return [line];
    });
    setText(said, lines.join(" · "));
    if (!mine) buttons.replaceChildren();
    else if (!buttons.childElementCount)
      for (const [phrase, text] of Object.entries(words)) {
        const purpose = { "data-action": "say", "data-phrase": phrase };
        buttons.append(make("button", { class: "button small", ...purpose }, text));
      }
  }
}
