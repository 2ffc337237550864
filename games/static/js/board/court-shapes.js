/** The palette and the brushes that the court cards are drawn with. */

export const INK = "#2a2130";
export const GOLD = "#edb94f";
export const CREAM = "#fffaf0";
export const WOOD = "#c47f3c";
export const DARK_WOOD = "#7b4423";
/** The stylesheet sets this one by suit. */
export const ROBE = "currentColor";

/** @type {(fill: string, path: string) => string} */
export const shape = (fill, path) => `<path fill="${fill}" d="${path}"/>`;

/** A shape with no outline. @type {(fill: string, path: string) => string} */
export const wash = (fill, path) => `<path fill="${fill}" stroke="none" d="${path}"/>`;

/** @type {(fill: string, x: number, y: number, radius: number) => string} */
export const disc = (fill, x, y, radius) =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(colour: string, width: number, path: string) => string} */
export const line = (colour, width, path) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** A thick line with an outline. @type {(colour: string, width: number, path: string) => string} */
export const tube = (colour, width, path) =>
  line(INK, width + 1.8, path) + line(colour, width, path);

/** @type {(x: number, y: number, degrees: number, ...parts: string[]) => string} */
export const placed = (x, y, degrees, ...parts) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees})">${parts.join("")}</g>`;
