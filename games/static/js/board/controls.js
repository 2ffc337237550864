/** The interface through which pointer and keyboard play. `table/controls.js` implements it. */

/** @import { Grip } from "../rules/choices.js" */

/**
 * Counts are of cards from the top of a place.
 * @typedef {object} Controls
 * @property {() => boolean} locked
 * @property {(source: string, wanted: number | null) => number} reach
 *   How many cards to pick up: those wanted if they form a run, or else the most that can move.
 * @property {(grip: Grip) => string[]} targets
 * @property {(grip: Grip, target: string) => boolean} drop Whether a move was made.
 * @property {(source: string, count: number | null) => boolean} tap Whether a move was made.
 * @property {() => void} undo
 * @property {() => void} finish
 * @property {() => void} turnStock Turns the stock until something plays.
 * @property {() => void} interrupt Called on any input.
 * @property {(text: string) => void} announce
 */

export {};
