/** Where the places go on a board of a given size, and how big the cards are. */

import { STOCK, WASTE } from "../rules/view.js";

/**
 * @typedef {object} Shape
 * @property {number} piles
 * @property {number} foundations
 * @property {boolean} waste
 * @property {boolean} watched
 * @property {boolean} diagram Whether it is an example on the rules page, with short piles.
 * @property {boolean} [largePrint]
 * @property {number} [usualHeight] Cards are sized for this, if something has taken part of it.
 */

/** @typedef {"pips" | "bold" | "large"} Print How a face is drawn. Only the first has pips. */

/** @typedef {{x: number, y: number, scale: number}} Point A card's top left corner, and size. */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {Print} print
 * @property {Map<string, Point>} places
 * @property {number} floor How far down a pile may reach.
 * @property {{x: number, y: number}} fan The step from one card of the waste to the next.
 */

/**
 * The board inside its margins. `column` and `row` are a card's size with the gap after it.
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} column
 * @property {number} row
 * @property {number} fanStep
 * @property {boolean} left Whether the player is left-handed.
 */

/** @typedef {Pick<Layout, "floor" | "fan"> & {places: [string, Point][]}} Plan */

const CARD_ASPECT = 1.4;
const SMALLEST_WITH_PIPS = 68;
const WIDEST_CARD = 150;
const SHORT_BOARD = 520;
const SQUAT = 4 / 3;
/** How much of a card's width its rank and suit take, and so how far the waste must fan. */
const FAN = { pips: 0.58, bold: 0.97, large: 0.97 };
/** A board that is this much higher than wide has room for every card's rank to be bold. */
const UPRIGHT = 1.1;
const SIDE_ROWS = 4;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * @param {number} width
 * @param {number} height
 * @param {Shape} shape
 * @param {boolean} left
 * @returns {Layout}
 */
export function layOut(width, height, shape, left) {
  // A player needs every pixel of a small screen. A watched board must stay clear of its border.
  const least = shape.watched ? Math.min(8, width / 45) : 2;
  const { usualHeight = height } = shape;
  const margin = clamp(Math.min(width, usualHeight) ** 2 / 38_000, least, 20);
  const inner = { width: width - 2 * margin, height: height - 2 * margin };
  const isUpright = !shape.watched && usualHeight > width * UPRIGHT;
  const pitch = width < 500 || isUpright ? 1.06 : 1.1;
  const mayHavePips = !isUpright && !shape.largePrint;
  const room = { ...inner, height: usualHeight - 2 * margin };
  const { arrange, cardWidth } = bestArrangement(room, shape, pitch, mayHavePips);
  const cardHeight = Math.round(cardWidth * CARD_ASPECT);
  const plain = shape.largePrint ? "large" : "bold";
  /** @type {Print} */
  const print = mayHavePips && cardWidth >= SMALLEST_WITH_PIPS ? "pips" : plain;
  const { places, floor, fan } = arrange(shape, {
    ...inner,
    cardWidth,
    cardHeight,
    column: cardWidth * pitch,
    row: cardHeight + cardWidth * 0.2,
    fanStep: cardWidth * FAN[print],
    left,
  });
  const shifted = places.map(([place, { x, y, scale }]) => {
    const point = { x: Math.round(x + margin), y: Math.round(y + margin), scale };
    return /** @type {const} */ ([place, point]);
  });
  const size = { width, height, cardWidth, cardHeight, print };
  return { ...size, places: new Map(shifted), floor: floor + margin, fan };
}

/**
 * Picks the arrangement with the largest cards. Each needs a number of columns, and a number of
 * card heights so that the piles have room to grow.
 * @param {{ width: number, height: number }} room
 * @param {Shape} shape
 * @param {number} pitch
 * @param {boolean} mayHavePips
 */
function bestArrangement({ width, height }, shape, pitch, mayHavePips) {
  const { piles, foundations, waste, diagram } = shape;
  /** @type {(columns: number, rows: number) => number} */
  const fit = (columns, rows) =>
    Math.min(width / (columns * pitch - (pitch - 1)), height / rows / CARD_ASPECT, WIDEST_CARD);
  /** @param {number} fan */
  const fitAbove = (fan) =>
    fit(Math.max(piles, foundations + 1.3 + (waste ? 1 + 2 * fan : 0)), diagram ? 3.1 : 5.1);
  const withPips = fitAbove(FAN.pips);
  const sideRows = Math.max(waste ? 2.9 : 2.2, Math.min(foundations, SIDE_ROWS) * 1.08);
  const options = [
    {
      arrange: above,
      cardWidth: mayHavePips && withPips >= SMALLEST_WITH_PIPS ? withPips : fitAbove(FAN.bold),
      favour: 1,
    },
    {
      arrange: beside,
      cardWidth: fit(piles + 1.4 + Math.ceil(foundations / SIDE_ROWS), diagram ? sideRows : 4.7),
      // On a short board, the full height for the piles is worth more than larger cards.
      favour: height < SHORT_BOARD && width > height * SQUAT && !diagram ? 1.25 : 0.8,
    },
    {
      arrange: docked,
      cardWidth: fit(Math.max(piles, foundations, waste ? 5 : 1), diagram ? 4.6 : 7.2),
      favour: 1,
    },
  ];
  const [best] = options.sort((a, b) => b.cardWidth * b.favour - a.cardWidth * a.favour);
  return { ...best, cardWidth: Math.max(1, Math.floor(best.cardWidth)) };
}

/** @type {(place: string, x: number, y: number, scale?: number) => [string, Point]} */
const at = (place, x, y, scale = 1) => [place, { x, y, scale }];

/** @type {(prefix: string, count: number, x: number, y: number, step: number) => [string, Point][]} */
const rowOf = (prefix, count, x, y, step) =>
  Array.from({ length: count }, (_, index) => at(`${prefix}${index + 1}`, x + index * step, y));

/**
 * Piles centred in a span of the board, and spread out a little if there is room.
 * @type {(count: number, frame: Frame, x: number, span: number, y: number) => [string, Point][]}
 */
function pilesIn(count, { cardWidth }, x, span, y) {
  const step = Math.min(cardWidth * 1.36, (span - cardWidth) / Math.max(1, count - 1));
  return rowOf("", count, x + (span - cardWidth - step * (count - 1)) / 2, y, step);
}

/**
 * For wide boards: stock, waste and foundations in one row above the piles.
 * @type {(shape: Shape, frame: Frame) => Plan}
 */
function above({ piles, foundations, waste }, frame) {
  const { cardWidth, column, fanStep, left } = frame;
  const wasteWidth = waste ? column + 2 * fanStep : 0;
  const homeWidth = (foundations - 1) * column + cardWidth;
  const wanted = Math.max(homeWidth + wasteWidth + 1.6 * column, piles * column * 1.1);
  const span = Math.min(frame.width, wanted);
  const start = (frame.width - span) / 2;
  const stockX = left ? start : start + span - cardWidth;
  return {
    places: [
      at(STOCK, stockX, 0),
      ...(waste ? [at(WASTE, left ? stockX + column : stockX - wasteWidth, 0)] : []),
      ...rowOf("f", foundations, left ? start + span - homeWidth : start, 0, column),
      ...pilesIn(piles, frame, start, span, frame.row),
    ],
    floor: frame.height,
    fan: { x: fanStep, y: 0 },
  };
}

/**
 * For short boards: foundations on one side, stock and waste on the other, under the thumb.
 * @type {(shape: Shape, frame: Frame) => Plan}
 */
function beside({ piles, foundations, waste, diagram }, frame) {
  const { width, height, cardWidth, cardHeight, column, left } = frame;
  const across = Math.ceil(foundations / SIDE_ROWS);
  const homeWidth = across * column;
  const homeX = left ? width - homeWidth + column - cardWidth : 0;
  const stockX = left ? 0 : width - cardWidth;
  const fan = { x: 0, y: cardWidth * 0.52 };
  const wasteHeight = frame.row + 2 * fan.y;
  const stockY = diagram ? (waste ? wasteHeight : 0) : height * 0.62 - cardHeight / 4;
  const homes = Array.from({ length: foundations }, (_, index) => {
    const y = Math.floor(index / across) * (cardHeight + column - cardWidth);
    return at(`f${index + 1}`, homeX + (index % across) * column, y);
  });
  const span = width - homeWidth - column * 1.4;
  return {
    places: [
      at(STOCK, stockX, stockY),
      ...(waste ? [at(WASTE, stockX, stockY - wasteHeight)] : []),
      ...homes,
      ...pilesIn(piles, frame, (left ? column : homeWidth) + column * 0.2, span, 0),
    ],
    floor: height,
    fan,
  };
}

/**
 * For tall boards: foundations above, and stock and waste below, enlarged under the thumb.
 * @type {(shape: Shape, frame: Frame) => Plan}
 */
function docked({ piles, foundations, waste, diagram }, frame) {
  const { width, height, cardWidth, cardHeight, left } = frame;
  const enlarged = !diagram && cardWidth < SMALLEST_WITH_PIPS;
  const size = enlarged ? clamp((width * 0.14) / cardWidth, 1, 1.5) : 1;
  const tableau = pilesIn(piles, frame, 0, width, frame.row);
  const homes = pilesIn(Math.max(piles, foundations), frame, 0, width, 0);
  const skipped = Math.floor((homes.length - foundations) / 2);
  const inset = cardWidth * 0.2;
  const y = height - cardHeight * size - inset / 2;
  const stockX = left ? inset : width - inset - cardWidth * size;
  const fan = { x: frame.fanStep * size, y: 0 };
  const beyond = cardWidth * size * 1.25;
  const wasteX = left ? stockX + beyond : stockX - beyond - 2 * fan.x;
  return {
    places: [
      at(STOCK, stockX, y, size),
      ...(waste ? [at(WASTE, wasteX, y, size)] : []),
      ...homes.slice(skipped, skipped + foundations).map(([, { x }], n) => at(`f${n + 1}`, x, 0)),
      ...tableau,
    ],
    floor: y - inset,
    fan,
  };
}
