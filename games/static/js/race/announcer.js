// A race's events in words and sounds.

/** @import { Race, Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */
/** @typedef {{ text: string, shown?: boolean, sound?: "go" | "join" }} News Unless `shown`, it is only spoken. */

import { percentText } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { saidBy } from "./phrases.js";

const LEAD_PAUSE_MS = 10_000;
/** @type {[number, string][]} */
const TIME_CALLS = [
  [60_000, gettext("One minute left.")],
  [10_000, gettext("Ten seconds left.")],
];

/** @type {Record<string, (name: string) => string>} */
const ENDED = {
  won: (name) => gettext("%(name)s has brought every card home.", { name }),
  lost: (name) => gettext("%(name)s is out of moves.", { name }),
  resigned: (name) => gettext("%(name)s has stopped.", { name }),
  idle: (name) => gettext("%(name)s did not move in time, and is stopped.", { name }),
  abandoned: (name) => gettext("%(name)s did not come back, and is stopped.", { name }),
};

/**
 * What has changed since the report `before`.
 * @type {(before: Race, model: RaceModel, muted: boolean) => News[]}
 */
export function newsSince(before, { race, me }, muted) {
  /** @type {News[]} */
  const news = [];
  for (const racer of race.racers.filter(({ player }) => player.id !== me?.id)) {
    const was = before.racers.find(({ play }) => play === racer.play);
    news.push(newsOf(racer, was, race.state === "running"));
    if (!muted && racer.phrase !== was?.phrase) news.push({ text: saidBy(racer, race.state) });
  }
  for (const { play, player } of before.racers) {
    const text = gettext("%(name)s left the race.", { name: labelled(player) });
    if (!race.racers.some((racer) => racer.play === play)) news.push({ text, shown: true });
  }
  for (const player of race.sitting_out) {
    const text = gettext("%(name)s is sitting this one out.", { name: labelled(player) });
    if (before.invited.some(({ id }) => id === player.id)) news.push({ text, shown: true });
  }
  const became = race.state !== before.state && race.start === "together" && race.state;
  if (became === "running") news.push({ text: pgettext("the race starts", "Go!"), sound: "go" });
  if (became === "cancelled") news.push({ text: gettext("The race is off.") });
  return news.filter(({ text }) => text);
}

/** @type {(racer: Racer, was: Racer | undefined, running: boolean) => News} */
function newsOf({ player, ready, away, end_reason }, was, running) {
  const name = labelled(player);
  if (!was) return { text: gettext("%(name)s took a seat.", { name }), sound: "join" };
  if (ready && !was.ready) return { text: gettext("%(name)s is ready.", { name }) };
  if (!ready && was.ready) return { text: gettext("%(name)s is not ready.", { name }) };
  const ended = end_reason !== was.end_reason && ENDED[end_reason ?? ""];
  if (running && ended) return { text: ended(name), shown: true };
  if (!running || away === was.away) return { text: "" };
  return {
    text: away ? gettext("%(name)s is away.", { name }) : gettext("%(name)s is back.", { name }),
  };
}

/** Calls the time and the lead while a race runs. */
export class Commentary {
  /** @type {string | undefined} */
  #leader;
  #leadToldAt = Number.NEGATIVE_INFINITY;
  #timeLeft = 0;

  /** What is due to be said. @type {(model: RaceModel, timeLeft: number, now: number) => string[]} */
  due(model, timeLeft, now) {
    const { race, frontRunner: leader, mine } = model;
    if (race.state !== "running") return [];
    const passed = TIME_CALLS.filter(([at]) => this.#timeLeft > at && timeLeft <= at);
    const calls = passed.map(([, words]) => words);
    this.#timeLeft = timeLeft;

    // The lead can change with every move, so limit how often it interrupts the player.
    const isTooSoon = now - this.#leadToldAt < LEAD_PAUSE_MS;
    if (!leader || leader.play === this.#leader || isTooSoon) return calls;
    [this.#leader, this.#leadToldAt] = [leader.play, now];
    const { best, progress } = model.countsOf(leader);
    const [home, name] = [best.home, labelled(leader.player)];
    if (race.length === "sprint") {
      const values = { name, share: percentText(progress) };
      const own = gettext("You lead, %(share)s of the way to a win.", values);
      const other = gettext("%(name)s leads, %(share)s of the way to a win.", values);
      return [...calls, leader === mine ? own : other];
    }
    const lead =
      leader === mine
        ? ngettext(
            "You lead, with %(count)s card home.",
            "You lead, with %(count)s cards home.",
            home,
          )
        : ngettext(
            "%(name)s leads, with %(count)s card home.",
            "%(name)s leads, with %(count)s cards home.",
            home,
            { name },
          );
    return [...calls, lead];
  }
}
