/** The court cards: a band of twelve musicians, drawn in a card's own 100 by 140. */

import { INSTRUMENTS } from "./court-instruments.js";
import { CREAM, disc, GOLD, INK, line, placed, ROBE, shape, tube, wash } from "./court-shapes.js";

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
