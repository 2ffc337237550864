// What changes in a race, said aloud and sounded.

/** @import { Race, Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { playSound } from "../board/sounds.js";
import { counted } from "../ui/format.js";
import { announce, tell } from "../ui/messages.js";

const LEAD_PAUSE_MS = 10_000;
/** @type {[number, string][]} */
const TIME_CALLS = [
  [60_000, "One minute left."],
  [10_000, "Ten seconds left."],
];

/** @type {Record<string, string>} */
const ENDED = {
  won: "has brought every card home",
  lost: "is out of moves",
  resigned: "has stopped",
  abandoned: "did not come back, and is stopped",
};

export class RaceAnnouncer {
  /** @type {Race} */
  #before;
  /** @type {string | undefined} */
  #leader;
  #leadToldAt = Number.NEGATIVE_INFINITY;
  #timeLeft = 0;
  #model;

  /** @param {RaceModel} model */
  constructor(model) {
    this.#model = model;
    this.#before = model.race;
  }

  /** Tells whatever has changed since the last report. */
  onReport() {
    const { race, me } = this.#model;
    const before = this.#before;
    this.#before = race;
    for (const racer of race.racers) {
      const was = before.racers.find(({ play }) => play === racer.play);
      if (racer.player.id !== me?.id) this.#onRival(racer, was);
    }
    for (const { play, player } of before.racers) {
      if (!race.racers.some((racer) => racer.play === play)) tell(`${player.name} left the race.`);
    }
    if (race.state === "running" && before.state !== "running") {
      announce("Go!");
      playSound("go");
    }
    if (race.state === "cancelled" && before.state !== "cancelled") announce("The race is off.");
    if (race.rematch && race.rematch !== before.rematch) announce("A rematch is on offer.");
  }

  /** @param {number} timeLeft */
  onTick(timeLeft) {
    for (const [at, words] of TIME_CALLS) {
      if (this.#timeLeft > at && timeLeft <= at) announce(words);
    }
    this.#timeLeft = timeLeft;

    // A lead can change with every move, and must not drown out the player's own.
    const { leader, mine } = this.#model;
    if (!leader || leader.play === this.#leader) return;
    if (performance.now() - this.#leadToldAt < LEAD_PAUSE_MS) return;
    [this.#leader, this.#leadToldAt] = [leader.play, performance.now()];
    const home = counted(this.#model.countsOf(leader).best.home, "card");
    announce(`${leader === mine ? "You lead" : `${leader.player.name} leads`}, with ${home} home.`);
  }

  /**
   * @param {Racer} racer
   * @param {Racer | undefined} was
   */
  #onRival({ player: { name }, ready, away, end_reason }, was) {
    const running = this.#model.race.state === "running";
    if (!was) {
      announce(`${name} took a seat.`);
      playSound("join");
    } else if (ready !== was.ready) announce(`${name} is ${ready ? "ready" : "not ready"}.`);
    else if (running && end_reason !== was.end_reason && ENDED[end_reason ?? ""])
      tell(`${name} ${ENDED[end_reason ?? ""]}.`);
    else if (running && away !== was.away) announce(`${name} is ${away ? "away" : "back"}.`);
  }
}
