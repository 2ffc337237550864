/** @import { Review, TurningPoint } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { Tree } from "../ui/screen.js" */
/** @import { Arrow } from "./arrows.js" */
/** @import { Track } from "./timeline.js" */
/** @import { ReplayViewer } from "./viewer.js" */

import { ChancesChart } from "../chart/chances-chart.js";
import { STOCK } from "../rules/view.js";
import { find, findAll, make } from "../ui/dom.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { playedArrow, showArrows } from "./arrows.js";

/** Below this gain in wins, a better move is explained by the cards that it brings home. */
const TELLING_GAIN = 0.1;

/** A review's chart of chances and its turning points, tied to the replay of one board. */
export class Coaching {
  #chart = new ChancesChart(find("#chances"));
  /** @type {Track | null} */
  #track = null;
  /** @type {TurningPoint[]} */
  #points = [];
  #viewer;
  #rules;

  /**
   * @param {ReplayViewer} viewer
   * @param {Rules} rules
   */
  constructor(viewer, rules) {
    this.#viewer = viewer;
    this.#rules = rules;
    viewer.playback.addEventListener("change", () => {
      const { timeline, cursor } = viewer.playback;
      if (this.#index >= 0) this.#chart.seek(timeline.positionsAt(cursor)[this.#index]);
    });
    /** @param {PointerEvent} event */
    const scrub = ({ buttons, clientX }) => buttons && this.seek(this.#chart.positionAt(clientX));
    find("#chances").addEventListener("pointerdown", scrub);
    find("#chances").addEventListener("pointermove", scrub);
  }

  /** Of the reviewed board, or -1 while the viewer shows others. */
  get #index() {
    return this.#viewer.recordings.findIndex(({ track }) => track === this.#track);
  }

  /** @type {(track: Track, review: Review) => void} */
  show(track, { chances, turning_points }) {
    this.#track = track;
    const points = turning_points ?? [];
    const positions = [...track.standing(), track.steps.length];
    this.#chart.show(
      chances.map(([depth, share]) => [positions[depth], share]),
      points.map(({ depth, kind }) => ({ position: positions[depth], kind })),
      track.steps.length,
    );
    if (points.length !== this.#points.length) this.#drawButtons(points);
    this.#points = points;
  }

  /** @param {boolean} shown If not, the chart of progress has the place. */
  showChart(shown) {
    paint({ "chances-figure": shown, chart: !shown });
  }

  clear() {
    [this.#track, this.#points] = [null, []];
    this.#drawButtons([]);
    this.showChart(false);
  }

  /** The mistake that cost most, or else the first turning point. */
  get worst() {
    /** @param {TurningPoint} point */
    const cost = ({ as_played, if_better }) => (if_better?.home ?? 0) - (as_played?.home ?? 0);
    const costs = this.#points.map(cost);
    return costs.indexOf(Math.max(...costs));
  }

  /**
   * Goes to the position before a turning point, and returns what to say of it.
   * @type {(number: number) => [title: string, lines: (string | Tree)[]]}
   */
  visit(number) {
    const track = /** @type {Track} */ (this.#track);
    const { depth, played, better, reason, as_played, if_better } = this.#points[number];
    const position = track.standing()[depth];
    const view = track.views[position];
    this.seek(position);
    const board = this.#viewer.grid.board(String(this.#index));
    /** @type {Arrow[]} */
    const arrows = [playedArrow(played)];
    if (better) arrows.push({ kind: "better", move: better, label: pgettext("a move", "Better") });
    const [values, key] = [{ number: depth + 1 }, showArrows(board, this.#rules, view, arrows)];
    if (!better || !as_played || !if_better) {
      const luck = gettext("From what showed, no move was better. The hidden cards lay badly.");
      return [gettext("Move %(number)s was bad luck.", values), [key, luck]];
    }
    const gain =
      if_better.won - as_played.won >= TELLING_GAIN
        ? gettext(
            "With the hidden cards unknown, the better move wins %(count)s more games in 100.",
            {
              count: Math.round(100 * (if_better.won - as_played.won)),
            },
          )
        : gettext("The better move brings %(better)s cards home on average, against %(played)s.", {
            better: Math.round(if_better.home),
            played: Math.round(as_played.home),
          });
    const isEarlyDeal = played === STOCK && this.#rules.stock === "deal";
    const why = isEarlyDeal ? gettext("Make your useful moves before you deal.") : reason;
    const sentences = [key, `${gain} ${why}`];
    return [gettext("Move %(number)s was a mistake.", values), sentences];
  }

  /** @param {string | undefined} topic The number of a turning point, "par" or "verdict". */
  markChosen(topic) {
    for (const button of findAll("#review [data-topic]"))
      button.ariaPressed = String(button.dataset.topic === topic);
  }

  /** @param {number} position */
  seek(position) {
    const { playback } = this.#viewer;
    if (this.#index >= 0) playback.seek(playback.timeline.cursorFor(this.#index, position));
  }

  /** @param {TurningPoint[]} points */
  #drawButtons(points) {
    const buttons = points.map(({ depth, kind }, number) => {
      const purpose = { "data-action": "review-topic", "data-topic": String(number) };
      const label = gettext("Move %(number)s", { number: depth + 1 });
      const attributes = { class: `button ${kind}`, "aria-label": label, ...purpose };
      return make("button", attributes, depth + 1);
    });
    find("#turning-points").replaceChildren(...buttons);
  }
}
