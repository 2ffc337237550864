/** The face of a card, 100 wide and 140 high. Rank and suit share one strip along the top. */

import { rankOf, suitOf } from "../rules/cards.js";
import { courtFigure } from "./court-cards.js";
import { drawing } from "./dom.js";
import { rankGlyph, rankWidth, suitGlyph } from "./glyphs.js";

/** For each number: the rows of its side pips, then of its middle pips, from -1 (top) to 1. */
const PIP_ROWS = [
  [[], [-0.8, 0.8]],
  [[], [-1, 0, 1]],
  [[-0.8, 0.8], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
];

/** The ring around an Ace's pip. */
const ACE_ROSETTE =
  '<circle class="arch" cx="50" cy="77" r="32"/><circle class="beads" cx="50" cy="77" r="37" pathLength="40"/>';

/** @type {Map<string, SVGSVGElement>} */
const drawn = new Map();

const PRINTS = { pips: withPips, bold, large };

/** @type {(face: string, print: import("./layout.js").Print) => Node} */
export function drawFace(face, print) {
  const key = `${face}${print}`;
  const svg = drawn.get(key) ?? drawing("0 0 100 140", PRINTS[print](face));
  drawn.set(key, svg);
  return svg.cloneNode(true);
}

/** @param {string} face */
function large(face) {
  const [rank, suit] = face;
  const index = rankGlyph(rank, 9, 9.5, 42) + suitGlyph(suit, 77.5, 30, 38);
  return `${suitGlyph(suit, 50, 100, 64)}${band(60)}<g class="index">${index}</g>`;
}

/** @param {string} face */
function bold(face) {
  const [rank, suit] = face;
  const index = rankGlyph(rank, 12, 9.5, 31) + suitGlyph(suit, 73, 25, 37);
  const picture = isCourt(face)
    ? `<g transform="translate(-12.5 20) scale(1.25)">${courtFigure(face)}</g>`
    : suitGlyph(suit, 50, 94, 62);
  return `${picture}${band(48)}<g class="index">${index}</g>`;
}

/** @param {string} face */
function withPips(face) {
  const [rank, suit] = face;
  const index = rankGlyph(rank, 8.5, 7.5, 17) + suitGlyph(suit, 22.5 + rankWidth(rank, 17), 16, 19);
  const foot = `<g transform="translate(100 140) scale(-.62)">${index}</g>`;
  const picture = isCourt(face) ? courtFigure(face) : pips(face) + foot;
  return `${picture}${band(30)}<g class="index">${index}</g>`;
}

/** @param {string} face */
const isCourt = (face) => rankOf(face) > 10;

/** The four-colour deck's background for the rank and suit. @param {number} height */
const band = (height) => `<rect class="band" x="-2" y="-2" width="104" height="${height + 2}"/>`;

/** @param {string} face */
function pips(face) {
  const suit = suitOf(face);
  const rows = PIP_ROWS[rankOf(face) - 2];
  if (!rows) return ACE_ROSETTE + suitGlyph(suit, 50, 77, 40);
  const [sides, middle] = rows;
  const size = sides.length > 3 ? 18 : sides.length > 2 ? 21.5 : 24;
  /** @type {(x: number, row: number) => string} */
  const pip = (x, row) => suitGlyph(suit, x, 79 + row * (43 - size / 2), size, row > 0);
  return [
    ...sides.flatMap((row) => [pip(27, row), pip(73, row)]),
    ...middle.map((row) => pip(50, row)),
  ].join("");
}
