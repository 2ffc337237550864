// The set reactions of a race's spectators.

import { commaList, namedScore } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  applause: pgettext("a spectator's reaction", "Bravo"),
  wow: pgettext("a spectator's reaction", "Wow"),
  ouch: pgettext("a spectator's reaction", "Ouch"),
};

/** @param {Record<string, number>} counts */
export function reactionsNote(counts) {
  const said = Object.entries(counts).map(([kind, count]) =>
    namedScore(REACTIONS[kind], `${count}`),
  );
  return said.length
    ? gettext("From the audience: %(reactions)s", { reactions: commaList(said) })
    : "";
}
