/** @import { Point } from "../chart/leads.js" */
/** @import { Frame, Race, StateFrame } from "../net/types.js" */
/** @import { Standing } from "../rules/ranking.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Caption, Entrant } from "./board-grid.js" */

import { UNKNOWN } from "../rules/cards.js";
import { leadAmong } from "../rules/ranking.js";
import { clockText, countTexts, ENDINGS, prospectText, watchingText } from "../ui/format.js";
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
      /** @type {Point[]} */
      const points = frame.points.map((counts, at) => [...counts, frame.progress[at]]);
      this.#points.set(frame.play, [...points, ...since]);
    } else if (frame.type === "state") {
      const { play, view, time_ms, home, down, progress } = frame;
      const wasInPlay = this.states.get(play)?.ended === false;
      this.states.set(play, frame);
      if (wasInPlay && this.isOver) this.#endedAt = now;
      if (String(this.#pointsOf(play).at(-1)?.slice(1)) !== String([home, down, progress]))
        this.#points.set(play, [...this.#pointsOf(play), [time_ms, home, down, progress]]);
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
      : standingsOf(states);
    return states.map((state, at) => {
      const { play, end_reason, start_home } = state;
      const isAway = this.#race?.racers.some((racer) => racer.play === play && racer.away);
      const prospect = end_reason ? "" : prospectText(state);
      const note =
        ENDINGS[end_reason ?? ""] ?? (isAway ? pgettext("a racer is", "Away") : prospect);
      return [play, { ...standings[at], counts: countTexts(state, start_home > 0), note }];
    });
  }

  /** The clock's text and the chart, once there is a board. @param {number} now */
  timeline(now) {
    const states = [...this.states.values()];
    if (!states.length) return null;
    const [{ started_at, deadline }] = states;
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
    const chart = { series, nowMs, durationMs: Math.min(ahead, limit) };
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

/** @param {Standing[]} all */
export function standingsOf(all) {
  const lead = leadAmong(all);
  return standingsBy(all.map((one) => 1 + all.filter((other) => lead(other, one) < 0).length));
}
