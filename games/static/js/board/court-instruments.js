/** What each court card plays. The player's mouth is at (50, 75), and the card ends at y = 140. */

import {
  CREAM,
  DARK_WOOD,
  disc,
  GOLD,
  INK,
  line,
  placed,
  shape,
  tube,
  WOOD,
} from "./court-shapes.js";

/**
 * Each arm runs from a shoulder, round an elbow, to a hand: [elbow x, y, hand x, y].
 * @typedef {{left: number[], right: number[], parts: string[]}} Instrument
 */

const FIDDLE_BODY =
  "M0-17c8 0 11 6 8 11-3 2-3 6 0 8 6 7 1 16-8 16S-14 9-8 2c3-2 3-6 0-8-3-5 0-11 8-11z";
const FIDDLE = [
  shape(WOOD, FIDDLE_BODY),
  tube(DARK_WOOD, 2.4, "M0 0v-31"),
  disc(WOOD, 0, -33, 2.6),
  line(INK, 0.8, "M-4.5 1q-2 3 0 7m9-7q2 3 0 7M-2.5 7h5"),
  line(CREAM, 0.4, "M-.8-30v44m1.6 0v-44"),
];

/** @type {Record<string, Instrument>} */
export const INSTRUMENTS = {
  harp: {
    left: [12, 130, 56, 116],
    right: [88, 116, 75, 100],
    parts: [
      line(CREAM, 0.7, "M63 90v25m5-25v32m5-35v42m5-48v54m5-58v61"),
      tube(WOOD, 5, "M54 92l30 50"),
      tube(GOLD, 4, "M54 90c14 6 18-14 34-16 3 22 2 46-1 68"),
      disc(GOLD, 88, 72, 4),
    ],
  },
  lyre: {
    left: [12, 128, 35, 120],
    right: [90, 128, 68, 128],
    parts: [
      line(CREAM, 0.7, "M44 98v32m4-32v32m4-32v32m4-32v32"),
      tube(WOOD, 2, "M36 98h28"),
      tube(GOLD, 3.6, "M35 92c11 6-9 24 3 36m27-36c-11 6 9 24-3 36"),
      shape(WOOD, "M35 126h30c-2 14-28 14-30 0z"),
    ],
  },
  fiddle: {
    left: [8, 126, 44, 122],
    right: [84, 130, 85, 108],
    parts: [placed(66, 94, 120, ...FIDDLE), tube(CREAM, 1, "M41 126l42-54")],
  },
  tambourine: {
    left: [12, 130, 58, 110],
    right: [96, 122, 85, 104],
    parts: [
      line(GOLD, 1.6, "M70 106c-5 8 6 12 0 22m6-21c5 8-3 12 3 19"),
      disc(WOOD, 76, 92, 16),
      disc(CREAM, 76, 92, 12),
      ...[0, 60, 120, 180, 240, 300].map((turn) => placed(76, 92, turn, disc(GOLD, 0, 14.5, 2.8))),
      shape(GOLD, "M76 86l4 6-4 6-4-6z"),
    ],
  },
  lute: {
    left: [6, 116, 32, 123],
    right: [90, 126, 76, 103],
    parts: [
      placed(
        42,
        122,
        60,
        tube(DARK_WOOD, 4.5, "M0-20v-27l5 -6"),
        shape(GOLD, "M0-27c7 5 16 17 16 28a16 16 0 0 1-32 0c0-11 9-23 16-28z"),
        disc(DARK_WOOD, 0, -7, 5),
        line(INK, 2, "M-6 9H6"),
        line(CREAM, 0.4, "M-1.5-46V9m3 0v-55M0-46V9"),
      ),
    ],
  },
  viol: {
    left: [6, 128, 28, 131],
    right: [96, 112, 75, 89],
    parts: [
      `<g stroke-width=".6" transform="translate(62 126) rotate(18) scale(1.7)">${FIDDLE.join("")}</g>`,
      tube(CREAM, 1, "M23 132l67-5"),
    ],
  },
  horn: {
    left: [8, 124, 35, 112],
    right: [90, 134, 68, 124],
    parts: [
      tube(GOLD, 1.8, "M44 106v16m5-18v20m5-18v16"),
      tube(GOLD, 3, "M36 92c-5 12-3 12-2 22a15 15 0 1 0 2-7"),
      shape(GOLD, "M52 127c14-2 17-14 16-28l22 14c-14 4-20 20-38 18z"),
      placed(79, 106, 32, '<ellipse fill="#a86a22" rx="13.5" ry="4.5"/>'),
    ],
  },
  drum: {
    left: [2, 116, 23, 106],
    right: [98, 114, 79, 100],
    parts: [
      shape(WOOD, "M26 120h48v22H26z"),
      line(CREAM, 1, "M26 124l6 17 6-14 6 14 6-13 6 13 6-14 6 14 6-17"),
      tube(GOLD, 2.5, "M26 122c6 8 42 8 48 0"),
      `<ellipse fill="${CREAM}" cx="50" cy="119" rx="25" ry="7"/>`,
      tube(GOLD, 1.5, "M21 105l22 12m38-16L62 93"),
      disc(CREAM, 44, 117, 3),
      disc(CREAM, 61, 93, 3),
    ],
  },
  flute: {
    left: [24, 132, 66, 84],
    right: [94, 118, 83, 87],
    parts: [
      tube(GOLD, 3, "M41 75.5l54 9"),
      line(INK, 1.2, "M58 78.3h.1m14 2.4h.1m4 .7h.1m13 2.1h.1"),
    ],
  },
  trumpet: {
    left: [26, 132, 63, 84],
    right: [92, 112, 73, 79],
    parts: [
      shape(CREAM, "M70 72l12-4 4 24-7-3-5 7z"),
      tube(GOLD, 1.6, "M61 76c-3 8 20 2 16-5"),
      shape(GOLD, "M51 74c20-6 31-9 36-21l7 22c-11-6-22-4-42 1.5z"),
    ],
  },
  panpipes: {
    left: [12, 122, 35, 94],
    right: [88, 122, 65, 88],
    parts: [
      ...[30, 26, 22, 18, 15, 12].map((length, at) =>
        tube(GOLD, 3.4, `M${39 + at * 4.4} 78v${length}`),
      ),
      tube(DARK_WOOD, 1.6, "M37 84h26"),
    ],
  },
  concertina: {
    left: [4, 112, 21, 118],
    right: [96, 112, 79, 118],
    parts: [
      shape(CREAM, "M30 105l5-5 5 3 5-5 5 4 5-4 5 5 5-3 5 5-3 24-4 3-4-4-4 3-5-4-5 4-4-3-4 4-4-3z"),
      line(INK, 0.7, "M35 100l2 32m8-34v33m10-33v33m10-31-2 32"),
      shape(WOOD, "M22 105l8-2 4 28-8 2zm56 0-8-2-4 28 8 2z"),
    ],
  },
};
