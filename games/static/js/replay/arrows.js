// Draws the moves that a review speaks of on its board, and their key.

/** @import { Board } from "../board/board.js" */
/** @import { Rules, View } from "../rules/view.js" */
/** @typedef {{ kind: "played" | "better", move: string, label: string }} Arrow */

import { drawing } from "../board/dom.js";
import { describeMove, highlightMove, placesOf } from "../table/describe.js";
import { pgettext } from "../ui/i18n.js";
import { el } from "../ui/screen.js";

let shown = new AbortController();

/** @type {(move: string) => Arrow} */
export const playedArrow = (move) => ({
  kind: "played",
  move,
  label: pgettext("the move that was", "Played"),
});

export const clearArrows = () => shown.abort();

/**
 * They show whenever the board shows `view`. Returns their key, which has each move in words for
 * a screen reader.
 * @type {(board: Board | undefined, rules: Rules, view: View, arrows: Arrow[]) => import("../ui/screen.js").Tree}
 */
export function showArrows(board, rules, view, arrows) {
  clearArrows();
  shown = new AbortController();
  const svg = drawing("0 0 1 1", "");
  svg.classList.add("arrows");
  const draw = () => {
    if (!board?.layout) return;
    const isThere = JSON.stringify(board.view) === JSON.stringify(view);
    svg.setAttribute("viewBox", `0 0 ${board.layout.width} ${board.layout.height}`);
    svg.innerHTML = isThere ? arrows.map((arrow) => markup(board, view, arrow)).join("") : "";
    board.surface.append(svg);
  };
  draw();
  if (board) highlightMove(board, view, arrows[arrows.length - 1].move);
  board?.addEventListener("change", draw, { signal: shown.signal });
  shown.signal.addEventListener("abort", () => svg.remove());
  const entries = arrows.map(({ kind, move, label }) => {
    const words = el("span", { class: "spoken" }, ": ", describeMove(rules, view, move));
    return el("span", { class: kind }, label, words);
  });
  return el("p", { class: "row arrow-key" }, ...entries);
}

/** @type {(board: Board, view: View, arrow: Arrow) => string} */
function markup({ piles, layout }, view, { kind, move }) {
  const { source, count, target } = placesOf(view, move);
  const unit = layout?.cardWidth ?? 0;
  /** @type {(place: string, fromTop: number) => number[]} */
  const middleOf = (place, fromTop) => {
    const pile = piles.get(place);
    const spot = pile?.cards.at(-fromTop)?.spot;
    const { x = 0, y = 0, scale = 1 } = spot ?? pile?.origin ?? {};
    // A covered card shows only a strip, whose rank the arrow must not hide.
    const isCovered = spot && fromTop > 1;
    return [
      x + unit * scale * (isCovered ? 0.85 : 0.5),
      y + (isCovered ? spot.height / 2 : unit * scale * 0.85),
    ];
  };
  const [x, y] = middleOf(source, count);
  let path = `M${x} ${y - unit * 0.7}a${unit * 0.6} ${unit * 0.6} 0 1 0 .1 0`;
  if (target) {
    const [toX, toY] = middleOf(target, 1);
    // The two kinds bend apart, so that neither hides the other.
    const bend = kind === "played" ? 0.2 : -0.2;
    const [viaX, viaY] = [(x + toX) / 2 + (toY - y) * bend, (y + toY) / 2 - (toX - x) * bend];
    const heading = Math.atan2(toY - viaY, toX - viaX);
    /** @param {number} turn */
    const barb = (turn) =>
      `${toX - Math.cos(heading + turn) * unit * 0.4} ${toY - Math.sin(heading + turn) * unit * 0.4}`;
    path = `M${x} ${y}Q${viaX} ${viaY} ${toX} ${toY}M${barb(0.55)}L${toX} ${toY} ${barb(-0.55)}`;
  }
  return `<g class="${kind}"><path d="${path}"/><path d="${path}"/></g>`;
}
