/** @typedef {{ title: string, text: string, yes: string }} Question */

import { find, findAll } from "./dom.js";
import { paint } from "./screen.js";
import { guardAgainstStrayInput } from "./stray-input.js";

/**
 * Opens one dialog, in place of any other.
 * @param {string} id
 */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (dialog.open) return dialog;
  closeDialogs();
  dialog.returnValue = "";
  dialog.showModal();
  return dialog;
}

/**
 * Opens a dialog that the player did not ask for, and may not have noticed yet.
 * @param {string} id
 */
export function interruptWith(id) {
  guardAgainstStrayInput(openDialog(id));
}

export function closeDialogs() {
  for (const open of findAll("dialog[open]")) /** @type {HTMLDialogElement} */ (open).close();
}

/**
 * Asks the player to confirm. The answer is no if something else closes the dialog.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes }) {
  paint({ "confirm-title": title, "confirm-text": text, "#confirm [value=yes]": yes });
  const dialog = openDialog("confirm");
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** Wires `data-opens`, `data-closes` and a click on the backdrop. */
export function wireDialogs() {
  /** @type {EventTarget | null} */
  let pressed = null;
  document.addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  // Capturing, so that a menu has closed before the action chosen from it runs.
  document.addEventListener(
    "click",
    (event) => {
      const { target } = event;
      if (!(target instanceof Element)) return;
      const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
      if (opens) openDialog(opens);
      else if (target.closest("[data-closes], .menu .button")) closeDialogs();
      else if (
        target instanceof HTMLDialogElement &&
        pressed === target &&
        isOutside(event, target)
      )
        target.close();
    },
    { capture: true },
  );
}

/**
 * @param {MouseEvent} click
 * @param {Element} element
 */
function isOutside({ clientX, clientY }, element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
