// Buttons are wired by their `data-action`, as one action may have several.

import { findAll } from "./dom.js";
import { attempt } from "./messages.js";

/** @param {string} action */
const buttonsFor = (action) => findAll(`[data-action="${action}"]`);

/**
 * @param {string} action
 * @param {(button: HTMLElement) => unknown} work
 */
export function onAction(action, work) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(`[data-action="${action}"]`);
    if (button instanceof HTMLElement) attempt(button, () => work(button));
  });
}

/**
 * @param {string} action
 * @param {boolean} shown
 */
export function showAction(action, shown) {
  for (const button of buttonsFor(action)) button.hidden = !shown;
}

/**
 * A truly disabled button would drop the keyboard's focus in the middle of play.
 * @param {string} action
 * @param {boolean} enabled
 */
export function enableAction(action, enabled) {
  for (const button of buttonsFor(action)) button.ariaDisabled = String(!enabled);
}
