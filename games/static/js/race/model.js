/** @import { Player, Race, Racer, Score } from "../net/types.js" */
/** @typedef {Pick<Racer, "seq" | "home" | "time_ms" | "progress" | "prospect"> & { best: Score }} Counts */

import { compare, leadAmong } from "../rules/ranking.js";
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
    for (const racer of race.racers) {
      const best = race.standings.find((standing) => standing.play === racer.play);
      if (best) this.receiveCounts(racer.play, { ...racer, best });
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

  /**
   * When a racer is stopped if they neither move nor come back. Whichever limit is first counts.
   * @param {Racer} racer
   */
  stopsAt(racer) {
    const { idle_from, idle_limit, starts_at, ends_at } = this.race;
    const limits = [racer.stops_at, ends_at].flatMap((at) => (at ? Date.parse(at) : []));
    if (idle_from && idle_limit) {
      const movedAt = Date.parse(starts_at ?? "") + this.countsOf(racer).time_ms;
      limits.push(Math.max(Date.parse(idle_from), movedAt) + idle_limit * 1000);
    }
    return Math.min(...limits);
  }

  /** The visitor's seat, if they have one. */
  get mine() {
    return this.race.racers.find((racer) => racer.player.id === this.me?.id);
  }

  /**
   * Negative if `a` is ahead. The server alone places a finished race, as more than scores count.
   * @type {(a: Racer, b: Racer) => number}
   */
  order = (a, b) =>
    this.race.state === "finished"
      ? this.placeOf(a) - this.placeOf(b)
      : compare(this.countsOf(a).best, this.countsOf(b).best);

  /** @param {Racer} racer */
  placeOf({ play }) {
    const { standings } = this.race;
    return standings.find((standing) => standing.play === play)?.place ?? standings.length + 1;
  }

  /** The racers other than the visitor, best first. */
  get rivals() {
    return this.race.racers.filter((racer) => racer !== this.mine).sort(this.order);
  }

  /** Whether every rival has stopped, and no other can come. */
  get isUnopposed() {
    const { racers, seats } = this.race;
    return racers.length === seats && this.rivals.every(({ end_reason }) => end_reason);
  }

  /** Whether every rival who is still racing is a bot or a ghost. */
  get onlyBotsAreLeft() {
    const racing = this.rivals.filter(({ end_reason }) => !end_reason);
    return racing.length > 0 && racing.every(({ player }) => isScripted(player));
  }

  /** Whoever would win outright if the race ended now. */
  get leader() {
    const [first, second] = this.race.racers.toSorted(this.order);
    return second && this.order(first, second) < 0 ? first : undefined;
  }

  /** Whoever is shown leading: while the race runs, the nearest to a win. */
  get frontRunner() {
    if (this.race.state !== "running") return this.leader;
    const all = this.race.racers.map((racer) => ({
      ...this.countsOf(racer),
      ended: Boolean(racer.end_reason),
      racer,
    }));
    const lead = leadAmong(all);
    const [first, second] = all.toSorted(lead);
    return second && lead(first, second) < 0 ? first.racer : undefined;
  }

  /** For labels only: in a sentence, "you" needs its own grammar. @param {Player} player */
  nameOf(player) {
    return player.id === this.me?.id
      ? pgettext("in place of the reader's name", "You")
      : labelled(player);
  }
}
