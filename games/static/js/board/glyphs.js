/** Ranks and suits as paths, so that cards look the same without any font. */

import { language } from "../ui/i18n.js";

/** Each rank's width and path, in a box 20 high. @type {Record<string, [number, string]>} */
const RANK_STROKES = {
  A: [15, "M0 20 7.5 0 15 20M2.6 14.2h9.8"],
  2: [13, "M.6 5C1-1.6 12.4-1.8 12.4 5.4 12.4 10.4 4 13.6.6 20H13"],
  3: [13, "M1.2 0H12L5.6 7.7C15.4 7 15 20 6.4 20 3.4 20 1.4 18.8.2 16.6"],
  4: [14, "M10.4 20V0L0 14.4h14.4"],
  5: [13, "M11.8 0H2.4L1.4 8.8C6 5.6 13 7.4 13 13.4 13 20.8 3.4 21.8.4 17"],
  6: [13, "M10 0C4 1 0 6.6 0 13.6a6.5 6.4 0 1 0 13 0 6.5 6.2 0 0 0-13 0"],
  7: [13, "M0 0h13C8.6 6 5.6 12 4.6 20"],
  8: [13, "M6.5 9a5.3 4.5 0 1 1 .010 0 6.5 5.5 0 1 1-.020 0"],
  9: [13, "M3 20C9 19 13 13.4 13 6.4a6.5 6.4 0 1 0-13 0 6.5 6.2 0 0 0 13 0"],
  T: [20, "M0 2.4 3.2 0v20M9.4 6.4a5.3 6.4 0 0 1 10.6 0v7.2a5.3 6.4 0 0 1-10.6 0z"],
  J: [12, "M5 0h6.4v13.8c0 8-11 8.2-11.4.8"],
  Q: [16, "M0 8.6a7.5 8.6 0 0 1 15 0v2.2a7.5 8.6 0 0 1-15 0zM9 14l7 7"],
  K: [14, "M.6 0v20M13 0 .6 12.4M5.4 8l8.4 12"],
};

// German decks mark the Jack and the Queen as Bube and Dame.
if (language === "de") {
  RANK_STROKES.J = [13, "M.6 9.2h5.6a4.6 4.6 0 0 0 0-9.2H.6v20H7a5.4 5.4 0 0 0 0-10.8z"];
  RANK_STROKES.Q = [14, "M.6 0v20h4.2a9 10 0 0 0 0-20z"];
}

/** Each suit fills a box of 20 by 20 around the origin. @type {Record<string, string>} */
const SUIT_SHAPES = {
  C: "M0-10a4.8 4.8 0 0 1 3.7 7.9A4.8 4.8 0 1 1 1.2 4.8C1.4 7.2 2.2 8.8 3.8 10h-7.6C-2.2 8.8-1.4 7.2-1.2 4.8A4.8 4.8 0 1 1-3.7-2.1 4.8 4.8 0 0 1 0-10z",
  D: "M0-10.6Q3.6-4.6 8.6 0 3.6 4.6 0 10.6-3.6 4.6-8.6 0-3.6-4.6 0-10.6z",
  H: "M0 10C-3 5.4-9.8 1.4-9.8-4.2-9.8-10.6-1.8-11.4 0-5.2 1.8-11.4 9.8-10.6 9.8-4.2 9.8 1.4 3 5.4 0 10z",
  S: "M0-10.4C3-6 9.4-3 9.4 2 9.4 7 3.4 8 1.1 4.4 1.3 7 2.2 8.8 3.8 10h-7.6C-2.2 8.8-1.3 7-1.1 4.4-3.4 8-9.4 7-9.4 2-9.4-3-3-6 0-10.4z",
};

/** @type {(rank: string, height: number) => number} */
export const rankWidth = (rank, height) => (RANK_STROKES[rank][0] * height) / 20;

/**
 * A rank whose top left corner is at a point, or whose top centre is.
 * @type {(rank: string, x: number, y: number, height: number, centred?: boolean) => string}
 */
export function rankGlyph(rank, x, y, height, centred = false) {
  const left = centred ? x - rankWidth(rank, height) / 2 : x;
  const transform = `translate(${left} ${y}) scale(${height / 20})`;
  return `<path class="rank" transform="${transform}" d="${RANK_STROKES[rank][1]}"/>`;
}

/**
 * A suit centred on a point.
 * @type {(suit: string, x: number, y: number, size: number, inverted?: boolean) => string}
 */
export function suitGlyph(suit, x, y, size, inverted = false) {
  const transform = `translate(${x} ${y}) scale(${(inverted ? -size : size) / 20})`;
  return `<path class="suit" transform="${transform}" d="${SUIT_SHAPES[suit]}"/>`;
}
