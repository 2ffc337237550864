// Buttons are wired by their `data-action`, as one action may have several.

import { find, setText } from "./dom.js";
import { attempt, tell } from "./messages.js";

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
 * Handles a form in the page, and shows any failure in its `.fault`.
 * @param {HTMLFormElement} form
 * @param {(chosen: FormData) => unknown} work
 */
export function onSubmit(form, work) {
  const fault = find(".fault", HTMLElement, form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    setText(fault, "");
    const button = find("[type=submit]", HTMLElement, form);
    attempt(
      button,
      () => work(new FormData(form)),
      (message) => setText(fault, message),
    );
  });
}

/**
 * Handles a switch whose state is stored on the server. It switches back if `work` fails.
 * @param {HTMLInputElement} input
 * @param {(on: boolean) => Promise<unknown>} work
 */
export function onSwitch(input, work) {
  input.addEventListener("change", () => {
    const on = input.checked;
    work(on).catch((error) => {
      input.checked = !on;
      tell(error.message);
    });
  });
}
