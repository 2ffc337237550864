/** Small helpers for building and updating elements. */

/**
 * @param {"div" | "span"} tag
 * @param {string} className
 * @param {Element} [parent]
 * @returns {HTMLElement}
 */
export function make(tag, className, parent) {
  const element = document.createElement(tag);
  element.className = className;
  parent?.append(element);
  return element;
}

/**
 * Set or remove an attribute, but only if it differs: screen readers speak rewritten labels.
 * @type {(element: Element, name: string, value: string | null) => void}
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * A decorative drawing. `markup` is always this code's own, never a server's or a player's.
 * @type {(viewBox: string, markup: string) => SVGSVGElement}
 */
export function drawing(viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}
