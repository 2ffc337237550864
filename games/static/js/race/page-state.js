// Shows the parts of the race page that fit the race's state, and updates its clock and tools.

/** @import { Seat } from "../play/seat.js" */
/** @import { RaceModel } from "./model.js" */

import { playSound } from "../board/sounds.js";
import { serverNow, timeLeft } from "../net/clock.js";
import { showRemaining } from "../play/status-bar.js";
import { updateToolbar } from "../play/toolbar.js";
import { enableAction, showAction } from "../ui/actions.js";
import { find, setText } from "../ui/dom.js";
import { commaList, versus } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { labelled } from "../ui/names.js";
import { ratingText, standingText } from "./result-text.js";
import { drawAbsence, drawIdleWarning } from "./waiting-notices.js";

/**
 * @param {RaceModel} model
 * @param {Seat | null} seat
 * @param {boolean} watching Whether to show every board, not only the visitor's own.
 */
export function drawPageState(model, seat, watching) {
  const { race, mine, leader } = model;
  const kinds = {
    full: race.rated ? gettext("Rated race") : pgettext("noun", "Race"),
    sprint: race.rated ? gettext("Rated sprint") : gettext("Sprint"),
  };
  const kind = kinds[race.length];
  const round = gettext("Race %(number)s of the series", { number: race.round });
  setText(find("#race-kind"), race.round > 1 ? round : kind);
  const begun = race.state === "running" || race.state === "finished";
  find("#waiting-room").hidden = begun || race.state === "countdown";
  find("#countdown").hidden = race.state !== "countdown";
  const lineUp = race.racers.map((racer) => {
    const [name, rating] = [labelled(racer.player), ratingText(racer)];
    return rating ? gettext("%(name)s (rated %(rating)s)", { name, rating }) : name;
  });
  setText(find("#line-up"), lineUp.length === 2 ? versus(lineUp) : commaList(lineUp));
  find("#board-grid").hidden = !begun || !watching;
  find("#board").hidden = !begun || watching;

  const playing = race.state === "running" && Boolean(mine) && !mine?.end_reason;
  updateToolbar(seat);
  showAction("undo", playing && race.undo);
  showAction("restart", playing && race.undo && !race.safe_undo);
  showAction("turn-stock", playing);
  enableAction("restart", Boolean(seat?.table.canUndo));
  showAction("stop", playing);
  showAction("watch", begun && !playing && !watching);
  showAction("result", race.state === "finished");

  const isDone = race.state === "running" && Boolean(mine) && !playing;
  const canSkip = isDone && model.onlyBotsAreLeft && !race.bots_hurry;
  find("#done").hidden = !isDone || watching;
  setText(
    find("#done b"),
    canSkip
      ? gettext("Your score stands. Only bots are still racing.")
      : gettext("Your score stands. The race is not over yet."),
  );
  showAction("skip", canSkip);
  if (playing) setText(find("#dead-end-standing"), standingText(model));
  const unopposed = race.racers.every((racer) => racer === mine || racer.end_reason);
  find("#unopposed").hidden = !(playing && unopposed && leader === mine);
  drawAbsence(model);
  drawIdleWarning(model);
}

/**
 * Draws the clock, and returns the time that it shows.
 * @param {RaceModel} model
 */
export function drawTime({ race }) {
  const { state, starts_at, ends_at, finished_at } = race;
  let left = race.time_limit * 1000;
  if (state === "running" && ends_at) left = Math.min(left, timeLeft(ends_at));
  if (state === "finished" && ends_at && finished_at)
    left = Date.parse(ends_at) - Date.parse(finished_at);
  showRemaining(left, state === "running");

  if (state === "countdown" && starts_at) {
    const seconds = Math.ceil((Date.parse(starts_at) - serverNow()) / 1000);
    const text = String(Math.min(race.matched ? 6 : 3, Math.max(1, seconds)));
    const number = find("#countdown b");
    if (number.textContent !== text) {
      // Translators: The first number of a spoken countdown.
      const first = gettext("The race starts in %(number)s", { number: text });
      announce(number.textContent ? text : first);
      setText(number, text);
      playSound("tick");
    }
  }
  return left;
}
