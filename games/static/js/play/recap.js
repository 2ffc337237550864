// What a result can teach.

/** @import { Recap } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */

import { api } from "../net/api.js";
import { clockText, percentText } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { el, ifAny, linkTo } from "../ui/screen.js";

/** @type {(playId: string, replay?: string) => Promise<Screen>} */
export const fetchRecap = async (play_id, replay = `/plays/${play_id}/replay`) =>
  recapScreen(await api("GET /plays/{play_id}/recap", { play_id }), replay);

/**
 * @param {Recap} recap
 * @param {string} replay The path of the replay in which the game is reviewed.
 * @returns {Screen}
 */
export function recapScreen(recap, replay) {
  const { rival, splits, can_review } = recap;
  const story = [leadText(recap), stuckText(recap)].filter(Boolean).join(" ");
  return {
    recap: Boolean(story || splits.length),
    "recap-best": ifAny(bestText(recap)),
    "recap-story": story,
    "recap-other": rival ? labelled(rival) : pgettext("the other players", "The field"),
    "recap-splits": splits.length > 0,
    "recap-rows": splits.map(splitRow),
    "recap-review": linkTo(can_review && `${replay}#review`),
  };
}

/** @param {Recap} recap */
function bestText({ personal_best: best }) {
  if (!best) return "";
  if (best.before === null) return gettext("Your first win of this kind!");
  return best.kind === "time"
    ? gettext("A personal best! Your fastest win was %(time)s.", { time: clockText(best.before) })
    : ngettext(
        "A personal best! Your most was %(count)s card home.",
        "A personal best! Your most was %(count)s cards home.",
        best.before,
      );
}

/** @param {Recap} recap */
function leadText({ lead_changes: changes, rival }) {
  const last = changes.at(-1);
  if (!last || !rival) return "";
  const values = { name: labelled(rival), time: clockText(last.time_ms) };
  if (changes.length === 1)
    return last.yours
      ? gettext("You were nearer to finishing than %(name)s all the way.", values)
      : gettext("%(name)s was nearer to finishing than you all the way.", values);
  return last.yours
    ? gettext("You passed %(name)s for good at %(time)s.", values)
    : gettext("%(name)s passed you for good at %(time)s.", values);
}

/** @param {Recap} recap */
const stuckText = ({ stuck_ms }) =>
  stuck_ms ? gettext("You were stuck for %(time)s in all.", { time: clockText(stuck_ms) }) : "";

/** @param {Recap["splits"][number]} split */
function splitRow({ progress, yours_ms, theirs_ms }) {
  const gap = yours_ms === null || theirs_ms === null ? null : yours_ms - theirs_ms;
  const times = [yours_ms, theirs_ms].map((ms) => (ms === null ? "–" : clockText(ms)));
  const cells = [...times, gap === null ? "" : (gap < 0 ? "−" : "+") + clockText(Math.abs(gap))];
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, percentText(progress)),
    ...cells.map((text) => el("td", { class: "number" }, text)),
  );
}
