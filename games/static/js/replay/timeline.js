/** @import { Point } from "../chart/leads.js" */
/** @import { Step } from "../net/types.js" */
/** @import { View } from "../rules/view.js" */

import { standingsAlong } from "../chart/leads.js";
import { standingIn } from "../rules/moves.js";
import { cardsDown, cardsHome } from "../rules/view.js";

/** One board's moves, and the view after each. Position 0 is the first view. */
export class Track {
  /**
   * @param {View} first
   * @param {Step[]} steps
   * @param {string[]} before The moves that led to `first`, if it is not the player's start.
   * @param {number} progress What those had made.
   */
  constructor(first, steps, before = [], progress = 0) {
    this.steps = steps;
    this.before = before;
    this.views = [first];
    for (const { changes } of steps) {
      const last = this.views[this.views.length - 1];
      const piles = /** @type {Partial<View["tableau"]> | undefined} */ (changes.tableau);
      const tableau = last.tableau.map((pile, index) => piles?.[index] ?? pile);
      this.views.push({ ...last, ...changes, tableau });
    }
    /** @type {Point[]} */
    this.points = this.views.map((view, position) => [
      steps[position - 1]?.time_ms ?? 0,
      cardsHome(view),
      cardsDown(view),
      steps[position - 1]?.progress ?? progress,
    ]);
    /** How the play stands at each position. */
    this.standings = standingsAlong(this.points);
  }

  /** The indices of the steps that have not been undone by a position. */
  standing(position = this.steps.length) {
    return standingIn(this.steps.slice(0, position).map(({ move }) => move));
  }

  /** The moves from the player's start to a position, without undos. @param {number} position */
  lineTo(position) {
    return [...this.before, ...this.standing(position).map((index) => this.steps[index].move)];
  }
}

/** Every track's moves on one clock. A cursor counts how many of them have been made. */
export class Timeline {
  /** @param {Track[]} tracks */
  constructor(tracks) {
    this.tracks = tracks;
    this.events = tracks
      .flatMap(({ steps }, track) =>
        steps.map(({ time_ms: time }, index) => ({ track, position: index + 1, time })),
      )
      .sort((a, b) => a.time - b.time);
    this.durationMs = this.events.at(-1)?.time ?? 0;
  }

  /** Each track's position. @param {number} cursor */
  positionsAt(cursor) {
    const positions = this.tracks.map(() => 0);
    for (const { track, position } of this.events.slice(0, cursor)) positions[track] = position;
    return positions;
  }

  /** @param {number} time */
  cursorAt(time) {
    return this.events.findLastIndex((event) => event.time <= time) + 1;
  }

  /**
   * The cursor just after a track has reached a position, or its nearest.
   * @param {number} track
   * @param {number} position
   */
  cursorFor(track, position) {
    return this.events.findLastIndex((e) => e.track === track && e.position <= position) + 1;
  }
}
