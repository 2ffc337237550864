// What a result can teach. The result stands without it, so a failure here is not reported.

/** @import { Recap } from "../net/types.js" */

import { api } from "../net/api.js";
import { find, make, setText } from "../ui/dom.js";
import { clockText } from "../ui/format.js";
import { gettext, ngettext } from "../ui/i18n.js";
import { shownName } from "../ui/names.js";

/**
 * @param {string} playId
 * @param {string} replay The path of the replay in which the game is reviewed.
 */
export async function showRecap(playId, replay = `/plays/${playId}/replay`) {
  find("#recap").hidden = true;
  /** @type {Recap | null} */
  const recap = await api("GET", `/plays/${playId}/recap`).catch(() => null);
  if (!recap) return;
  setText(find("#recap-best"), bestText(recap));
  setText(find("#recap-story"), [leadText(recap), stuckText(recap)].filter(Boolean).join(" "));
  if (recap.rival) setText(find("#recap-other"), shownName(recap.rival));
  find("#recap-splits").hidden = !recap.splits.length;
  find("#recap tbody").replaceChildren(...recap.splits.map(splitRow));
  const review = find("#recap-review", HTMLAnchorElement);
  review.hidden = !recap.can_review;
  review.href = `${replay}#review`;
  find("#recap").hidden = false;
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
  const values = { name: shownName(rival), time: clockText(last.time_ms) };
  if (changes.length === 1)
    return last.yours
      ? gettext("You led %(name)s all the way.", values)
      : gettext("%(name)s led you all the way.", values);
  return last.yours
    ? gettext("You passed %(name)s for good at %(time)s.", values)
    : gettext("%(name)s passed you for good at %(time)s.", values);
}

/** @param {Recap} recap */
const stuckText = ({ stuck_ms }) =>
  stuck_ms ? gettext("You were stuck for %(time)s in all.", { time: clockText(stuck_ms) }) : "";

/** @param {Recap["splits"][number]} split */
function splitRow({ home, yours_ms, theirs_ms }) {
  const gap = yours_ms === null || theirs_ms === null ? null : yours_ms - theirs_ms;
  const times = [yours_ms, theirs_ms].map((ms) => (ms === null ? "–" : clockText(ms)));
  const cells = [...times, gap === null ? "" : (gap < 0 ? "−" : "+") + clockText(Math.abs(gap))];
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, home),
    ...cells.map((text) => make("td", { class: "number" }, text)),
  );
}
