// Plays a replay as if it were live, so that whatever shows a live game can show it too.

/** @import { Replay } from "../net/types.js" */
/** @import { View } from "../rules/view.js" */

import { leadChanges } from "../chart/leads.js";
import { Playback } from "../replay/playback.js";
import { Timeline, Track } from "../replay/timeline.js";
import { ALL_CARDS } from "../rules/view.js";
import { placeholderPlayer } from "../ui/names.js";
import { WatchedGame } from "./model.js";

const [RUN_UP_MS, SHORTEST_MS, LONGEST_MS] = [3000, 20_000, 45_000];
/** A finish is played fast enough to take no longer than this. */
const SHOWN_FOR_MS = 12_000;
const EPOCH = new Date(0).toISOString();

export class Rerun {
  #playback;
  #tracks;
  #positions = /** @type {number[]} */ ([]);

  /**
   * @param {Replay} replay
   * @param {string} label
   */
  constructor({ deal, tracks }, label) {
    this.label = label;
    // The first win decides a race.
    const wins = tracks.filter(({ end_reason }) => end_reason === "won");
    const end = Math.min(...wins.map(({ steps }) => steps.at(-1)?.time_ms ?? 0));
    const shown = tracks.map(({ steps }) => steps.filter(({ time_ms }) => time_ms <= end));
    this.#tracks = shown.map((steps) => new Track(/** @type {View} */ (deal), steps));
    this.#playback = new Playback(new Timeline(this.#tracks));
    this.game = new WatchedGame(
      tracks.map(({ player }, at) => ({ key: `${at}`, player: player ?? placeholderPlayer("") })),
    );
  }

  get timeMs() {
    return this.#playback.timeMs;
  }

  /** Goes to just before the last change of lead, or near the end if that was long before. */
  skipToTheFinish() {
    const { timeline } = this.#playback;
    const end = timeline.durationMs;
    const leads = leadChanges(this.#tracks.map(({ points }) => ({ name: "", points })));
    const sinceLead = end - (leads.at(-1)?.time ?? -Infinity) + RUN_UP_MS;
    const span = Math.min(
      end,
      sinceLead > LONGEST_MS ? SHORTEST_MS : Math.max(SHORTEST_MS, sinceLead),
    );
    this.#playback.speed = Math.max(1, span / SHOWN_FOR_MS);
    this.#playback.seek(timeline.cursorAt(end - span));
    return this;
  }

  /** Resolves at its end, or when it is stopped. @param {() => void} onChange */
  play(onChange) {
    const playback = this.#playback;
    return new Promise((resolve) => {
      playback.addEventListener("change", () => {
        if (this.#catchUp()) onChange();
        if (!playback.isPlaying) resolve(null);
      });
      playback.play();
    });
  }

  stop() {
    this.#playback.pause();
  }

  /** Tells the game of each move since the last call, and says whether there was any. */
  #catchUp() {
    const before = this.#positions;
    this.#positions = this.#playback.timeline.positionsAt(this.#playback.cursor);
    for (const [at, position] of this.#positions.entries()) {
      for (let seq = (before[at] ?? -1) + 1; seq <= position; seq += 1) this.#tell(at, seq);
    }
    return String(before) !== String(this.#positions);
  }

  /** @type {(at: number, seq: number) => void} */
  #tell(at, seq) {
    const { points, views, standings } = this.#tracks[at];
    const [time_ms, home, down, progress] = points[seq];
    const end_reason = home === ALL_CARDS ? "won" : null;
    const counts = { seq, time_ms, home, down, progress, best: standings[seq].best };
    const rest = {
      undoable: 0,
      start_home: points[0][1],
      prospect: null,
      moves_left: null,
      deadline: null,
    };
    const board = { play: `${at}`, view: views[seq], end_reason, ended: Boolean(end_reason) };
    this.game.receive(
      { type: "state", status: "playing", started_at: EPOCH, ...board, ...counts, ...rest },
      time_ms,
    );
  }
}
