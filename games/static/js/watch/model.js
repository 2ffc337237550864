/** @import { Point } from "../chart/leads.js" */
/** @import { Frame, Race, Score, StateFrame } from "../net/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Caption, Entrant } from "./board-grid.js" */

import { UNKNOWN } from "../rules/cards.js";
import { places } from "../rules/ranking.js";
import { clockText, ENDINGS, nowText, watchingText } from "../ui/format.js";
import { pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";

const SHORTEST_CHART_MS = 60_000;

/** What a spectator knows of a live game. */
export class WatchedGame {
  /** @type {Map<string, StateFrame>} */
  states = new Map();
  /** @type {Map<string, Point[]>} */
  #points = new Map();
  /** @type {Race | null} */
  #race = null;
  #audience = 0;
  #isVeiled = false;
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
    if (frame.type === "audience") this.#audience = Math.max(1, frame.watching);
    else if (frame.type === "race") {
      this.#race = frame;
      const entrants = frame.racers.map(({ play, player }) => ({ key: play, player }));
      if (JSON.stringify(entrants) !== JSON.stringify(this.entrants)) this.entrants = entrants;
    } else if (frame.type === "history") {
      const [until] = frame.points[frame.points.length - 1];
      const since = this.#pointsOf(frame.play).filter(([time]) => time > until);
      this.#points.set(frame.play, [...frame.points, ...since]);
    } else if (frame.type === "state") {
      const { play, view, time_ms, home, down } = frame;
      const wasInPlay = this.states.get(play)?.ended === false;
      this.states.set(play, frame);
      if (wasInPlay && this.isOver) this.#endedAt = now;
      const [, lastHome, lastDown] = this.#pointsOf(play).at(-1) ?? [];
      if (home !== lastHome || down !== lastDown)
        this.#points.set(play, [...this.#pointsOf(play), [time_ms, home, down]]);
      this.#isVeiled = JSON.stringify(view).includes(UNKNOWN) || (this.#isVeiled && !this.isOver);
    }
  }

  /** @param {string} play */
  #pointsOf(play) {
    return this.#points.get(play) ?? [];
  }

  /** What is written over each board, by play. @returns {[string, Caption][]} */
  get captions() {
    const states = [...this.states.values()];
    const final = this.#race?.state === "finished" ? this.#race.standings : null;
    const standings = final
      ? standingsBy(states.map(({ play }) => final.find((one) => one.play === play)?.place ?? null))
      : standingsOf(states.map(({ best }) => best));
    return states.map(({ play, home, best, end_reason }, at) => {
      const isAway = this.#race?.racers.some((racer) => racer.play === play && racer.away);
      const undone = home < best.home ? nowText(home) : "";
      const note = ENDINGS[end_reason ?? ""] ?? (isAway ? pgettext("a racer is", "Away") : undone);
      return [play, { ...standings[at], home: best.home, down: best.down, note }];
    });
  }

  /** The clock's text and the chart, once there is a board. @param {number} now */
  timeline(now) {
    const states = [...this.states.values()];
    if (!states.length) return null;
    const [{ started_at, deadline, start_home: startHome }] = states;
    const start = Date.parse(started_at ?? "");
    const limit = deadline ? Date.parse(deadline) - start : Infinity;
    const lastMove = Math.max(...states.map(({ time_ms }) => time_ms));
    const stopped = this.#race?.finished_at ? Date.parse(this.#race.finished_at) : this.#endedAt;
    const spent = Math.min((stopped ?? (this.isOver ? start + lastMove : now)) - start, limit);
    // A bot's last moves can be timed after the race's end.
    const nowMs = Math.max(spent, lastMove);
    const ahead = this.isOver ? nowMs : Math.max(SHORTEST_CHART_MS, nowMs * 1.15);
    const series = this.entrants.map(({ key, player }) => ({
      name: labelled(player),
      points: this.#pointsOf(key),
    }));
    const chart = { series, nowMs, startHome, durationMs: Math.min(ahead, limit) };
    return { clock: clockText(deadline ? limit - spent : spent), chart };
  }

  /** @type {(now: number) => Screen} */
  screen(now) {
    return {
      ".spectator-clock": this.timeline(now)?.clock ?? "",
      "[data-audience]": this.#audience ? watchingText(this.#audience) : "",
      "[data-veil]": this.#isVeiled,
    };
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

/** @param {Score[]} scores */
export const standingsOf = (scores) => standingsBy(places(scores));
