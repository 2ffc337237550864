// Each series has a colour, and also a shape and a dash for people who cannot tell colours apart.

const STYLES = [
  { colour: "#f3c566", dash: "none", shape: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "#8fd3ff", dash: "7 3", shape: "M-3.6-3.6h7.2v7.2h-7.2z" },
  { colour: "#ff9d94", dash: "2 3", shape: "M0-4.8 4.8 3.8h-9.6z" },
  { colour: "#9be8a8", dash: "9 3 2 3", shape: "M0-5 5 0 0 5-5 0z" },
  { colour: "#d9b8ff", dash: "4 4", shape: "M0 4.8 4.8-3.8h-9.6z" },
  {
    colour: "#ffffff",
    dash: "14 4",
    shape: "M-1.6-4.8h3.2v3.2h3.2v3.2h-3.2v3.2h-3.2v-3.2h-3.2v-3.2h3.2z",
  },
  { colour: "#ffb37a", dash: "2 2 2 6", shape: "M-4.2-4.2h8.4L1 0l3.2 4.2h-8.4L-1 0z" },
  {
    colour: "#6fe3d8",
    dash: "7 2 2 2 2 2",
    shape: "M0-5.4 1.6-1.9l3.7.5-2.7 2.6.7 3.7L0 3.1l-3.3 1.8.7-3.7-2.7-2.6 3.7-.5z",
  },
];

/** The colour, dash and marker's path of series number `index`, from 0. @param {number} index */
export const seriesStyle = (index) => STYLES[index % STYLES.length];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A series' shape, centred on a point of a chart.
 * @param {number} index
 */
export function markerAt(index, x = 0, y = 0) {
  const { shape, colour } = seriesStyle(index);
  const transform = `translate(${x} ${y})`;
  return svg("path", { class: "chart-marker", d: shape, fill: colour, transform });
}

/**
 * A series' shape as an icon, to put beside its name.
 * @param {number} index
 */
export const seriesMarker = (index) =>
  svg(
    "svg",
    { class: "chart-key", viewBox: "-6 -6 12 12", "aria-hidden": "true" },
    markerAt(index),
  );
