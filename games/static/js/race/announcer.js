// Announces a race's events to screen readers, and plays their sounds.

/** @import { Race, Racer } from "../net/types.js" */
/** @import { RaceModel } from "./model.js" */

import { playSound } from "../board/sounds.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";
import { announce, tell } from "../ui/messages.js";
import { shownName } from "../ui/names.js";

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

  /** Announces whatever has changed since the last report. */
  onReport() {
    const { race, me } = this.#model;
    const before = this.#before;
    this.#before = race;
    for (const racer of race.racers) {
      const was = before.racers.find(({ play }) => play === racer.play);
      if (racer.player.id !== me?.id) this.#onRival(racer, was);
    }
    for (const { play, player } of before.racers) {
      if (!race.racers.some((racer) => racer.play === play))
        tell(gettext("%(name)s left the race.", { name: shownName(player) }));
    }
    for (const player of race.sitting_out) {
      if (before.invited.some(({ id }) => id === player.id))
        tell(gettext("%(name)s is sitting this one out.", { name: shownName(player) }));
    }
    if (race.state === "running" && before.state !== "running") {
      announce(pgettext("the race starts", "Go!"));
      playSound("go");
    }
    if (race.state === "cancelled" && before.state !== "cancelled")
      announce(gettext("The race is off."));
  }

  /** @param {number} timeLeft */
  onTick(timeLeft) {
    for (const [at, words] of TIME_CALLS) {
      if (this.#timeLeft > at && timeLeft <= at) announce(words);
    }
    this.#timeLeft = timeLeft;

    // The lead can change with every move, so limit how often it interrupts the player.
    const { leader, mine } = this.#model;
    if (!leader || leader.play === this.#leader) return;
    if (performance.now() - this.#leadToldAt < LEAD_PAUSE_MS) return;
    [this.#leader, this.#leadToldAt] = [leader.play, performance.now()];
    const { home } = this.#model.countsOf(leader).best;
    const name = shownName(leader.player);
    announce(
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
          ),
    );
  }

  /**
   * @param {Racer} racer
   * @param {Racer | undefined} was
   */
  #onRival({ player, ready, away, end_reason }, was) {
    const name = shownName(player);
    const running = this.#model.race.state === "running";
    if (!was) {
      announce(gettext("%(name)s took a seat.", { name }));
      playSound("join");
    } else if (ready !== was.ready)
      announce(
        ready
          ? gettext("%(name)s is ready.", { name })
          : gettext("%(name)s is not ready.", { name }),
      );
    else if (running && end_reason !== was.end_reason && ENDED[end_reason ?? ""])
      tell(ENDED[end_reason ?? ""](name));
    else if (running && away !== was.away)
      announce(
        away ? gettext("%(name)s is away.", { name }) : gettext("%(name)s is back.", { name }),
      );
  }
}
