/** @import { Player } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @typedef {{ me: Player | null, now: string }} PageData What `page_data` gives a view. */
/** @typedef {PageData & { rules: Rules }} BoardData What `board_data` gives a view. */

const TYPED_IN = "input:not([type=range]), select, textarea";

/**
 * Finds an element that the page's template must contain, or throws.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {{ new (): T }} [kind]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function findAll(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * A new element. Strings among its children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string | number | false | null | undefined)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/**
 * Leaves equal text alone, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * The JSON that the view put in the body's `data-page`. The caller declares its type.
 * @template [Data=unknown]
 * @returns {Data}
 */
export function pageData() {
  return JSON.parse(document.body.dataset.page ?? "{}");
}

/**
 * Whether a key was meant for the page as a whole, and not for a field or a dialog.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const typing = event.target instanceof Element && event.target.matches(TYPED_IN);
  return !typing && !document.querySelector("dialog[open]");
}

/**
 * A key's name in lower case. In a layout of another alphabet, it is the Latin letter on that key.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isOtherAlphabet = /[^ -~]|^(Dead|Process)$/.test(key);
  return ((isOtherAlphabet && /^Key([A-Z])$/.exec(code)?.[1]) || key).toLowerCase();
}
