/** @import { Player } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Track } from "./timeline.js" */
/** @typedef {{ track: Track, player: Player, ending?: string, start?: string }} Recording */

import { ProgressChart } from "../chart/progress-chart.js";
import { UNDO } from "../rules/moves.js";
import { describeMove } from "../table/describe.js";
import { onAction } from "../ui/actions.js";
import { find, isShortcut } from "../ui/dom.js";
import { clockText, countTexts } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { labelled } from "../ui/names.js";
import { paint } from "../ui/screen.js";
import { BoardGrid } from "../watch/board-grid.js";
import { standingsOf } from "../watch/model.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";

/** A seek over more moves than this is not animated, as nobody could follow it. */
const MOST_ANIMATED = 12;

/** The boards, the chart and the controls of a replay. */
export class ReplayViewer {
  grid = new BoardGrid(find("#board-grid"));
  playback = new Playback(new Timeline([]));
  /** @type {Recording[]} */
  recordings = [];
  #chart = new ProgressChart(find("#chart"));
  #scrubber = find("#scrubber", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  /** @type {number | null} */
  #drawn = null;
  #rules;
  #isSprint;

  /**
   * @param {Rules} rules
   * @param {boolean} isSprint
   */
  constructor(rules, isSprint) {
    this.#isSprint = isSprint;
    this.#rules = rules;
    this.playback.speed = Number(this.#speed.value);
    this.playback.addEventListener("change", () => this.#draw());
    this.#wireControls();
    this.#wireKeys();
  }

  /** The index of the enlarged board, if there is one. */
  get enlarged() {
    return this.grid.enlarged === null ? null : Number(this.grid.enlarged);
  }

  /** @param {Recording[]} recordings */
  load(recordings, cursor = 0) {
    const timeline = new Timeline(recordings.map(({ track }) => track));
    this.recordings = recordings;
    this.#drawn = null;
    const entrants = recordings.map(({ player }, index) => ({ key: String(index), player }));
    this.grid.setEntrants(this.#rules, entrants);
    this.#scrubber.max = String(timeline.events.length);
    const series = recordings.map(({ track, player }) => ({
      name: labelled(player),
      points: track.points,
    }));
    this.#chart.draw({ series, durationMs: timeline.durationMs, nowMs: 0 });
    this.playback.timeline = timeline;
    this.playback.seek(cursor);
  }

  #draw() {
    const { timeline, cursor, timeMs, isPlaying } = this.playback;
    this.#chart.seek(timeMs);
    const [pause, play] = [pgettext("replay control", "Pause"), pgettext("replay control", "Play")];
    paint({
      clock: clockText(timeMs),
      toggle: { "aria-label": isPlaying ? pause : play },
      "[data-paused]": !isPlaying,
      "[data-playing]": isPlaying,
    });
    if (cursor === this.#drawn) return;

    const animate = this.#drawn !== null && Math.abs(cursor - this.#drawn) <= MOST_ANIMATED;
    const positions = timeline.positionsAt(cursor);
    const standings = standingsOf(
      timeline.tracks.map(({ standings, steps }, at) => ({
        ...standings[positions[at]],
        ended: positions[at] === steps.length,
      })),
    );
    for (const [index, { track, player, ending }] of this.recordings.entries()) {
      const position = positions[index];
      const [, home, down, progress] = track.points[position];
      const counts = countTexts({ best: { home, down }, progress }, this.#isSprint);
      const note = position === track.steps.length ? (ending ?? "") : "";
      this.grid.board(String(index))?.show(track.views[position], { animate });
      // A review's boards belong to no player, so they are not ranked.
      const standing = player.id ? standings[index] : { place: null, leads: false };
      this.grid.describe(String(index), { ...standing, counts, note });
    }
    const words = this.#lastMove();
    paint({ "last-move": words, counter: `${cursor} / ${timeline.events.length}` });
    this.#scrubber.value = String(cursor);
    this.#scrubber.ariaValueText = words;
    if (this.#drawn !== null && !isPlaying && document.activeElement !== this.#scrubber)
      announce(words);
    this.#drawn = cursor;
  }

  #lastMove() {
    const event = this.playback.timeline.events[this.playback.cursor - 1];
    if (!event) return this.recordings[0].start ?? gettext("Before the move");
    const { track, player } = this.recordings[event.track];
    const { move } = track.steps[event.position - 1];
    const before = track.views[event.position - 1];
    const values = {
      name: labelled(player),
      // A move that was undone has no number, so an undo has that of the move that it takes back.
      number: track.lineTo(event.position).length + Number(move === UNDO),
      move: move === UNDO ? pgettext("a move", "Undo.") : describeMove(this.#rules, before, move),
    };
    return this.recordings.length > 1
      ? gettext("%(name)s, move %(number)s: %(move)s", values)
      : gettext("Move %(number)s: %(move)s", values);
  }

  #toggle() {
    if (this.playback.isPlaying) this.playback.pause();
    else this.playback.play();
  }

  /** @param {number} change */
  #shiftSpeed(change) {
    const { selectedIndex, length } = this.#speed;
    this.#speed.selectedIndex = Math.max(0, Math.min(length - 1, selectedIndex + change));
    this.playback.speed = Number(this.#speed.value);
  }

  #wireControls() {
    const { playback } = this;
    onAction("toggle", () => this.#toggle());
    onAction("first", () => playback.seek(0));
    onAction("last", () => playback.seek(Number.POSITIVE_INFINITY));
    onAction("back", () => playback.step(-1, this.enlarged));
    onAction("forward", () => playback.step(1, this.enlarged));
    this.#speed.addEventListener("change", () => this.#shiftSpeed(0));
    this.#scrubber.addEventListener("input", () => playback.seek(this.#scrubber.valueAsNumber));
    /** @param {PointerEvent} event */
    const scrub = ({ buttons, clientX }) =>
      buttons && playback.seek(playback.timeline.cursorAt(this.#chart.timeAt(clientX)));
    find("#chart").addEventListener("pointerdown", scrub);
    find("#chart").addEventListener("pointermove", scrub);
  }

  #wireKeys() {
    const { playback } = this;
    // A click leaves the focus on its button. Space presses only a button that was reached by Tab.
    let hasTabbed = false;
    addEventListener("pointerdown", () => {
      hasTabbed = false;
    });
    addEventListener("keydown", (event) => {
      hasTabbed ||= event.key === "Tab";
      const moves = event.shiftKey ? 10 : 1;
      /** @type {Record<string, () => void>} */
      const keys = {
        " ": () => this.#toggle(),
        ArrowLeft: () => playback.step(-moves, this.enlarged),
        ArrowRight: () => playback.step(moves, this.enlarged),
        Home: () => playback.seek(0),
        End: () => playback.seek(Number.POSITIVE_INFINITY),
        "+": () => this.#shiftSpeed(1),
        "=": () => this.#shiftSpeed(1),
        "-": () => this.#shiftSpeed(-1),
      };
      const pressesAButton =
        event.key === " " && hasTabbed && event.target instanceof HTMLButtonElement;
      if (!keys[event.key] || !isShortcut(event) || pressesAButton) return;
      event.preventDefault();
      keys[event.key]();
    });
  }
}
