/** @import { Point } from "../chart/leads.js" */
/** @import { Frame, ProgressFrame, Race, StateFrame } from "../net/types.js" */
/** @import { Standing } from "../rules/ranking.js" */
/** @import { Entrant } from "./board-grid.js" */

import { UNKNOWN } from "../rules/cards.js";
import { leadAmong } from "../rules/ranking.js";
import { clockText } from "../ui/format.js";
import { labelled } from "../ui/names.js";

const SHORTEST_CHART_MS = 60_000;
/** The shares of blank cards at which a board gives way to the track, and comes back. */
const [MOSTLY_BLANK, FAIRLY_CLEAR] = [0.5, 0.3];

/** What a spectator knows of a game. */
export class WatchedGame {
  /** The boards. A play whose cards are kept back has none. @type {Map<string, StateFrame>} */
  states = new Map();
  /** @type {Race | null} */
  race = null;
  audience = 0;
  isVeiled = false;
  isMostlyBlank = false;
  /** Null for a racer, who sees them only with the result. @type {Record<string, number> | null} */
  reactions = null;
  reactionsLeft = 5;
  /** @type {Map<string, StateFrame | ProgressFrame>} */
  #counts = new Map();
  /** @type {Map<string, Point[]>} */
  #points = new Map();
  /** When the spectator saw the last board end. @type {number | null} */
  #endedAt = null;

  /** @param {Entrant[]} entrants A race names its own. */
  constructor(entrants) {
    this.entrants = entrants;
  }

  /** Whether every board has ended. */
  get isOver() {
    return this.states.size > 0 && [...this.states.values()].every(({ ended }) => ended);
  }

  /** @type {(frame: Frame, now: number) => void} */
  receive(frame, now) {
    if (frame.type === "audience") this.audience = Math.max(1, frame.watching);
    else if (frame.type === "reactions") this.reactions = frame.counts;
    else if (frame.type === "race") {
      this.race = frame;
      const entrants = frame.racers.map(({ play, player }) => ({ key: play, player }));
      if (JSON.stringify(entrants) !== JSON.stringify(this.entrants)) this.entrants = entrants;
    } else if (frame.type === "history") {
      const [until] = frame.points[frame.points.length - 1];
      const since = this.#pointsOf(frame.play).filter(([time]) => time > until);
      /** @type {Point[]} */
      const points = frame.points.map((counts, at) => [...counts, frame.progress[at]]);
      this.#points.set(frame.play, [...points, ...since]);
    } else if (frame.type === "progress" || frame.type === "state") {
      const { play, time_ms, home, down, progress } = frame;
      if (frame.type === "state" || !this.states.has(play)) this.#counts.set(play, frame);
      if (String(this.#pointsOf(play).at(-1)?.slice(1)) !== String([home, down, progress]))
        this.#points.set(play, [...this.#pointsOf(play), [time_ms, home, down, progress]]);
      if (frame.type === "state") this.#receiveBoard(frame, now);
    }
    // A board can come before the race that says whose it is.
    if (frame.type === "state" || frame.type === "race") this.#weighBlanks();
  }

  /** @type {(frame: StateFrame, now: number) => void} */
  #receiveBoard(frame, now) {
    const wasInPlay = this.states.get(frame.play)?.ended === false;
    this.states.set(frame.play, frame);
    if (wasInPlay && this.isOver) this.#endedAt = now;
    this.isVeiled = JSON.stringify(frame.view).includes(UNKNOWN) || (this.isVeiled && !this.isOver);
  }

  #weighBlanks() {
    const tableau = this.states.get(this.racers[0]?.key)?.view.tableau ?? [];
    const faces = tableau.flatMap(({ up }) => up);
    const share = faces.filter((face) => face === UNKNOWN).length / (faces.length || 1);
    this.isMostlyBlank = share > (this.isMostlyBlank ? FAIRLY_CLEAR : MOSTLY_BLANK);
  }

  /** @param {string} play */
  #pointsOf(play) {
    return this.#points.get(play) ?? [];
  }

  /** Those who have begun, the leader first. */
  get racers() {
    const all = this.entrants.flatMap(({ key, player }, index) => {
      const counts = this.#counts.get(key);
      const seat = this.race?.racers.find(({ play }) => play === key);
      const end_reason = this.states.get(key)?.end_reason ?? seat?.end_reason ?? null;
      return counts ? { ...counts, key, player, index, seat, end_reason, ended: !!end_reason } : [];
    });
    const final = this.race?.state === "finished" ? this.race.standings : null;
    const standings = final
      ? standingsBy(all.map(({ key }) => final.find(({ play }) => play === key)?.place ?? null))
      : standingsOf(all);
    const placed = all.map((racer, at) => ({ ...racer, ...standings[at] }));
    return placed.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  }

  get series() {
    return this.entrants.map(({ key, player }) => ({
      name: labelled(player),
      points: this.#pointsOf(key),
    }));
  }

  /** The clock's text and the chart, once anyone has begun. @param {number} now */
  timeline(now) {
    if (!this.#counts.size) return null;
    const lastMove = Math.max(...[...this.#counts.values()].map(({ time_ms }) => time_ms));
    const [board] = this.states.values();
    const { series } = this;
    if (!board) return { clock: "", chart: { series, nowMs: lastMove, durationMs: lastMove } };
    const start = Date.parse(board.started_at ?? "");
    const limit = board.deadline ? Date.parse(board.deadline) - start : Infinity;
    const stopped = this.race?.finished_at ? Date.parse(this.race.finished_at) : this.#endedAt;
    const spent = Math.min((stopped ?? (this.isOver ? start + lastMove : now)) - start, limit);
    // A bot's last moves can be timed after the race's end.
    const nowMs = Math.max(spent, lastMove);
    const ahead = this.isOver ? nowMs : Math.max(SHORTEST_CHART_MS, nowMs * 1.15);
    const chart = { series, nowMs, durationMs: Math.min(ahead, limit) };
    return { clock: clockText(board.deadline ? limit - spent : spent), chart };
  }
}

/**
 * Each place, and whether it leads outright. A board on its own has neither.
 * @param {(number | null)[]} all
 */
function standingsBy(all) {
  const outright = all.filter((place) => place === 1).length === 1;
  return all.map((place) =>
    all.length > 1 ? { place, leads: outright && place === 1 } : { place: null, leads: false },
  );
}

/** @param {Standing[]} all */
export function standingsOf(all) {
  const lead = leadAmong(all);
  return standingsBy(all.map((one) => 1 + all.filter((other) => lead(other, one) < 0).length));
}
