/** @import { Player, Race, Racer, Score } from "../net/types.js" */
/** @typedef {{ seq: number, home: number, down: number, time_ms: number, best: Score }} Counts */

import { compare } from "../rules/ranking.js";
import { pgettext } from "../ui/i18n.js";
import { isScripted, labelled } from "../ui/names.js";

/** What the page knows of a race: its latest report, and each racer's counts since. */
export class RaceModel {
  /** @type {Map<string, Counts>} */
  #counts = new Map();

  /**
   * @param {Race} race
   * @param {Player | null} me
   */
  constructor(race, me) {
    this.race = race;
    this.me = me;
    this.receiveRace(race);
  }

  /** @param {Race} race */
  receiveRace(race) {
    if (race.version >= this.race.version) this.race = race;
    for (const { play, seq, home, down, time_ms } of race.racers) {
      const best = race.standings.find((standing) => standing.play === play);
      if (best) this.receiveCounts(play, { seq, home, down, time_ms, best });
    }
  }

  /**
   * @param {string} play
   * @param {Counts} counts
   */
  receiveCounts(play, counts) {
    if (counts.seq >= (this.#counts.get(play)?.seq ?? 0)) this.#counts.set(play, counts);
  }

  /** @param {Racer} racer */
  countsOf(racer) {
    return /** @type {Counts} */ (this.#counts.get(racer.play));
  }

  /** The visitor's seat, if they have one. */
  get mine() {
    return this.race.racers.find((racer) => racer.player.id === this.me?.id);
  }

  /** The racers other than the visitor, best first. */
  get rivals() {
    const others = this.race.racers.filter((racer) => racer !== this.mine);
    return others.sort((a, b) => compare(this.countsOf(a).best, this.countsOf(b).best));
  }

  /** Whether every rival who is still racing is a bot or a ghost. */
  get onlyBotsAreLeft() {
    const racing = this.rivals.filter(({ end_reason }) => !end_reason);
    return racing.length > 0 && racing.every(({ player }) => isScripted(player));
  }

  /** Whoever would win outright if the race ended now. */
  get leader() {
    /** @type {(a: Racer, b: Racer) => number} */
    const byBest = (a, b) => compare(this.countsOf(a).best, this.countsOf(b).best);
    const [first, second] = this.race.racers.toSorted(byBest);
    return second && byBest(first, second) < 0 ? first : undefined;
  }

  /** For labels only: in a sentence, "you" needs its own grammar. @param {Player} player */
  nameOf(player) {
    return player.id === this.me?.id
      ? pgettext("in place of the reader's name", "You")
      : labelled(player);
  }
}
