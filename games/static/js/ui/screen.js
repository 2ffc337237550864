// A screen is plain data that says what a page shows. Pure functions make it, and `paint` applies it.

import { findAll } from "./dom.js";
import { announce } from "./messages.js";

/**
 * `true` is an attribute with no value, and `--name` is a custom property of the style.
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {{ tag: string, attributes: Record<string, Value>, children: (Tree | string)[] }} Tree
 * @typedef {Tree | string | number | false | null | undefined} Child
 */

/**
 * @typedef {object} Aspects
 * @property {boolean} [shown]
 * @property {boolean} [enabled] A `disabled` button would lose the focus, so this is `aria-disabled`.
 * @property {boolean} [checked]
 * @property {string | number} [text]
 * @property {Child[]} [children]
 * @property {string | string[] | false} [say] Said to a screen reader whenever the cue changes.
 * @property {string | false} [cue] By default it is `say` itself.
 * @property {"tick"} [sound] For the caller of `paint` to play when the cue changes.
 */

/**
 * @typedef {Aspects & { [name in "href" | "src" | "class" | "aria-label" | `data-${string}` | `--${string}`]?: Value }} Part
 * @typedef {Record<string, Part | boolean | string | number | Child[]>} Screen Each key is an `id`,
 *   a `data-part` or a `data-action`, or else a selector. A boolean stands for `shown`, a string
 *   or a number for `text`, and an array for `children`.
 */

/**
 * An element. Strings among its children are always text, never markup. In a list, `data-key`
 * keeps a row's element, and so the focus, with its subject.
 * @type {(tag: string, attributes?: Record<string, Value>, ...children: Child[]) => Tree}
 */
export const el = (tag, attributes = {}, ...children) => ({
  tag,
  attributes,
  children: present(children),
});

/** @param {Child[]} children */
const present = (children) =>
  children.flatMap((child) => (typeof child === "number" ? String(child) : child || []));

/** A part that is shown only while it has text. @type {(text?: string | false | null) => Part} */
export const ifAny = (text) => ({ shown: Boolean(text), text: text || "" });

/** A link that is shown only while it leads somewhere. @type {(href?: string | false | null) => Part} */
export const linkTo = (href) => ({ shown: Boolean(href), href });

/** @type {(value: Screen[string]) => Part} */
export function partOf(value) {
  if (typeof value === "boolean") return { shown: value };
  if (typeof value !== "object") return { text: value };
  return Array.isArray(value) ? { children: value } : value;
}

/** @param {Part} part */
const cueOf = ({ say, cue }) => cue ?? String(say || "");

/** @type {Map<string, Part>} */
const painted = new Map();

/**
 * Changes the parts that differ from when they were last painted.
 * @param {Screen} screen
 * @returns {Part[]} Those whose cue has changed.
 */
export function paint(screen) {
  const cued = [];
  for (const [name, value] of Object.entries(screen)) {
    const [part, before = {}] = [partOf(value), painted.get(name)];
    if (JSON.stringify(part) === JSON.stringify(before)) continue;
    painted.set(name, part);
    const { shown, enabled, checked, text, children, say, cue, sound, ...attributes } = part;
    const named = `#${name}, [data-part=${name}], [data-action=${name}]`;
    for (const element of findAll(/^[\w-]+$/.test(name) ? named : name)) {
      if (shown !== undefined) element.hidden = !shown;
      // A notice that was closed opens again the next time that it has something to say.
      if (shown === false) element.removeAttribute("data-closed");
      if (enabled !== undefined) element.ariaDisabled = String(!enabled);
      if (checked !== undefined) Object.assign(element, { checked });
      if (children || text !== undefined) setChildren(element, present(children ?? [text]));
      setAttributes(element, attributes);
    }
    if (cueOf(part) && cueOf(part) !== cueOf(before)) cued.push(part);
  }
  for (const line of cued.flatMap(({ say }) => say)) if (line) announce(line);
  return cued;
}

/**
 * Paints now, and then often enough for a clock.
 * @param {() => unknown} draw
 */
export function keepDrawing(draw) {
  draw();
  setInterval(draw, 100);
  document.addEventListener("visibilitychange", draw);
}

/** @type {(element: HTMLElement, attributes: Record<string, Value>) => void} */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (name.startsWith("--")) element.style.setProperty(name, text);
    else if ((value ?? false) === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @param {Tree} tree */
const shapeOf = ({ tag, attributes }) =>
  [tag, attributes["data-key"], Object.keys(attributes)].join();

/** @type {WeakMap<Node, string>} */
const shapes = new WeakMap();

/**
 * Makes the element of a tree, or brings one of the same shape up to date.
 * @type {(tree: Tree, element?: HTMLElement) => HTMLElement}
 */
export function build(tree, element = document.createElement(tree.tag)) {
  shapes.set(element, shapeOf(tree));
  setAttributes(element, tree.attributes);
  setChildren(element, tree.children);
  return element;
}

/** @type {(parent: HTMLElement, children: (Tree | string)[]) => void} */
function setChildren(parent, children) {
  const focused = document.activeElement;
  const spare = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    const shape = typeof child === "string" ? undefined : shapeOf(child);
    const node = [...spare].find((old) => shapes.get(old) === shape);
    if (node) spare.delete(node);
    if (typeof child !== "string") return build(child, /** @type {HTMLElement} */ (node));
    if (node instanceof Text && node.data === child) return node;
    node?.remove();
    return new Text(child);
  });
  for (const node of spare) node.remove();
  for (const [at, node] of nodes.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
  // An element loses the focus when it is moved.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}
