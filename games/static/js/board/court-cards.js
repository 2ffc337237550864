/** Draws the Kings, Queens and Jacks as twelve musicians, in SVG on a card of 100 by 140. */

const INK = "#2a2130";
const GOLD = "#edb94f";
const CREAM = "#fffaf0";
const WOOD = "#c47f3c";
const DARK_WOOD = "#7b4423";
/** The stylesheet sets this one by suit. */
const ROBE = "currentColor";

/** @type {(fill: string, path: string) => string} */
const shape = (fill, path) => `<path fill="${fill}" d="${path}"/>`;

/** A shape with no outline. @type {(fill: string, path: string) => string} */
const wash = (fill, path) => `<path fill="${fill}" stroke="none" d="${path}"/>`;

/** @type {(fill: string, x: number, y: number, radius: number) => string} */
const disc = (fill, x, y, radius) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(colour: string, width: number, path: string) => string} */
const line = (colour, width, path) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** A thick line with an outline. @type {(colour: string, width: number, path: string) => string} */
const tube = (colour, width, path) => line(INK, width + 1.8, path) + line(colour, width, path);

/** @type {(x: number, y: number, degrees: number, ...parts: string[]) => string} */
const placed = (x, y, degrees, ...parts) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees})">${parts.join("")}</g>`;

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

/** A musician's mouth is at (50, 75). @type {Record<string, Instrument>} */
const INSTRUMENTS = {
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

const SKINS = { fair: "#fbdcc0", olive: "#ebbc8f", brown: "#c98f60", deep: "#a26a45" };
const HAIRS = {
  black: "#3a2c35",
  brown: "#74452a",
  auburn: "#b9542b",
  blond: "#e7bd68",
  grey: "#b9bcc4",
  white: "#f3f0ea",
};

/** Each player's instrument, skin, hair, and tilt of the head. @type {Record<string, [string, string, string, number]>} */
const MUSICIANS = {
  KS: ["viol", SKINS.fair, HAIRS.grey, -4],
  KH: ["lute", SKINS.olive, HAIRS.white, 5],
  KD: ["horn", SKINS.fair, HAIRS.auburn, 0],
  KC: ["drum", SKINS.deep, HAIRS.white, -3],
  QS: ["fiddle", SKINS.olive, HAIRS.black, 9],
  QH: ["harp", SKINS.fair, HAIRS.auburn, 6],
  QD: ["tambourine", SKINS.brown, HAIRS.black, -7],
  QC: ["lyre", SKINS.fair, HAIRS.blond, -4],
  JS: ["trumpet", SKINS.brown, HAIRS.black, -6],
  JH: ["flute", SKINS.fair, HAIRS.blond, 6],
  JD: ["panpipes", SKINS.olive, HAIRS.brown, 0],
  JC: ["concertina", SKINS.fair, HAIRS.auburn, -7],
};

const OPEN_EYES =
  line(INK, 2.3, "M44.5 65.5v.6m11-.6v.6") +
  line(INK, 0.9, "M41.5 62q3-2 5.5-.5m6 0q2.5-1.5 5.5.5");
const CLOSED_EYES =
  line(INK, 1, "M41.5 65q3 3 6 0m5 0q3 3 6 0") + line(INK, 0.6, "M42 61.5q3-1.5 5 0m6 0q2-1.5 5 0");
const CHEEKS = wash("#e2574f55", "M39.5 71a3 2.2 0 1 0 0-.1zm15 0a3 2.2 0 1 0 0-.1z");

/** @type {(skin: string, eyes: string) => string} */
const face = (skin, eyes) =>
  shape(skin, "M37.5 58c0-12 25-12 25 0v9c0 9-7 14-12.5 14s-12.5-5-12.5-14z") +
  CHEEKS +
  eyes +
  line(INK, 0.7, "M50.5 66.5l1 4h-2.5");

/** @type {Record<string, (skin: string, hair: string) => {dress: string[], head: string[]}>} */
const FIGURES = {
  K: (skin, hair) => ({
    dress: [
      tube(GOLD, 5, "M50 96v46"),
      shape(CREAM, "M20 99c3-12 16-16 30-16s27 4 30 16c-8 8-22 6-30 1-8 5-22 7-30-1z"),
      line(INK, 1.3, "M27 96v2m6-7v2m4 5v2m36-4v2m-6-7v2m-4 5v2"),
    ],
    head: [
      shape(hair, "M37 53c-6 8-3 14-6 21 2 6 8 5 10 4h18c2 1 8 2 10-4-3-7 0-13-6-21z"),
      face(skin, OPEN_EYES),
      shape(
        hair,
        "M37.5 67c-3 14 6 24 12.5 28 6.5-4 15.5-14 12.5-28-2 6-6 7-12.5 6-6.5 1-10.5 0-12.5-6z",
      ),
      shape("#a83240", "M46.5 77h7c-1 4-6 4-7 0z"),
      shape(hair, "M50 73c-4-3-7 3-12 1 2 6 10 5 12 1.5 2 3.5 10 4.5 12-1.5-5 2-8-4-12-1z"),
      shape(ROBE, "M38 50c-2-14 26-14 24 0z"),
      shape(GOLD, "M36 57l-4-16 10 7 8-11 8 11 10-7-4 16q-14-3-28 0z"),
      ...[
        [32, 40],
        [50, 36],
        [68, 40],
      ].map(([x, y]) => disc(GOLD, x, y, 2)),
      shape(ROBE, "M50 46l2.8 3.5-2.8 3.5-2.8-3.5z"),
    ],
  }),
  Q: (skin, hair) => ({
    dress: [
      shape(hair, "M36 56c-9 12-2 18-9 28-3 8 5 12 12 9h22c7 3 15-1 12-9-7-10 0-16-9-28z"),
      shape(skin, "M45.5 78v7L35 89c4 14 26 14 30 0l-10.5-4v-7z"),
      tube(GOLD, 2, "M34 89c4 15 28 15 32 0"),
      line(CREAM, 2, "M44 87h.1m2.4 2.6h.1m3.4 1h.1m3.4-1h.1m2.4-2.6h.1"),
    ],
    head: [
      face(skin, CLOSED_EYES),
      wash("#c22c42", "M46 74.6q2.5-1.6 4-.4 1.5-1.2 4 .4-4 5-8 0z"),
      shape(
        hair,
        "M50 53c-2 6-8 8-12.5 10l-1 7c-7-16 2-23 13.5-23s20.5 7 13.5 23l-1-7c-4.5-2-10.5-4-12.5-10z",
      ),
      disc(GOLD, 37, 73, 1.8),
      disc(GOLD, 63, 73, 1.8),
      shape(GOLD, "M39 51l-2-9q5 5 7-2 4 4 6-4 2 8 6 4 2 7 7 2l-2 9q-11-4-22 0z"),
      disc(CREAM, 50, 36, 1.9),
      disc(ROBE, 50, 45, 1.7),
    ],
  }),
  J: (skin, hair) => ({
    dress: [
      line(GOLD, 2, "M40 94l-3 48m23-48 3 48"),
      line(GOLD, 3, "M50 102h.1m-.1 9h.1m-.1 9h.1m-.1 9h.1"),
      shape(skin, "M45 78h10v10H45z"),
      shape(CREAM, "M44 83l6 5 6-5 10 5-6 8-10-7-10 7-6-8z"),
    ],
    head: [
      shape(hair, "M37 54c-5 7-5 14-4 20 2 3 6 3 8 2h18c2 1 6 1 8-2 1-6 1-13-4-20z"),
      face(skin, OPEN_EYES),
      line(INK, 0.9, "M46 74.5q4 3.5 8 0"),
      shape(CREAM, "M56 50c0-12 13-17 26-14-3 2-3 3-2 4-4 0-5 2-4 4-4 0-6 1-6 3-5 0-9 1-14 3z"),
      shape(ROBE, "M36 57c-14-5-4-15 12-15 14 0 22 6 16 14z"),
      tube(GOLD, 2.4, "M37 57q13-5 26-1"),
      disc(GOLD, 58, 51, 2.4),
    ],
  }),
};

/** @type {(shoulder: number, arm: number[]) => string} */
const sleeve = (shoulder, [elbowX, elbowY, x, y]) =>
  tube(ROBE, 9, `M${shoulder} 102Q${elbowX} ${elbowY} ${x} ${y}`);

/** The figure of a King, Queen or Jack, in an arch. @param {string} card */
export function courtFigure(card) {
  const [instrument, skin, hair, tilt] = MUSICIANS[card];
  const { left, right, parts } = INSTRUMENTS[instrument];
  const { dress, head } = FIGURES[card[0]](skin, hair);
  const hands = [left, right].map(([, , x, y]) => disc(skin, x, y, 4.2));
  const figure = [
    shape(ROBE, "M17 142c0-30 2-52 25-57h16c23 5 25 27 25 57z"),
    sleeve(25, left),
    sleeve(75, right),
    ...dress,
    placed(50, 78, tilt, placed(-50, -78, 0, ...head)),
    ...parts,
    ...hands,
  ];
  return `<path class="arch" d="M7 142V76a43 43 0 0 1 86 0v66"/><g class="figure" stroke="${INK}" stroke-width=".9">${figure.join("")}</g>`;
}
