// Messages for the player: to a screen reader, on the screen, or both.

import { find, make } from "./dom.js";

const TOAST_MS = 3200;
const EXPLAIN_AFTER_MS = 300;
const KEPT_ANNOUNCEMENTS = 6;

/**
 * Says `text` to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const log = find("#announcer");
  // A modal dialog makes the rest of the page inert, live regions included.
  const home = document.querySelector("dialog:modal") ?? document.body;
  if (log.parentElement !== home) {
    log.replaceChildren();
    home.append(log);
  }
  log.append(make("p", {}, text));
  while (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * Shows `text` for a moment. Screen readers do not announce it.
 * @param {string} text
 */
export function flash(text) {
  document.querySelector(".toast")?.remove();
  const toast = make("p", { class: "toast", "aria-hidden": "true" }, text);
  (document.querySelector("dialog:modal") ?? document.body).append(toast);
  setTimeout(() => toast.remove(), TOAST_MS);
}

/** @param {string} text */
export function tell(text) {
  flash(text);
  announce(text);
}

/**
 * Runs `work` for a button: once at a time, and telling the player if it fails.
 * If it takes a while, the button shows its `data-waiting`.
 * @param {HTMLElement} button
 * @param {() => unknown} work
 * @param {(message: string) => void} [report]
 */
export async function attempt(button, work, report = tell) {
  if (button.ariaBusy === "true" || button.ariaDisabled === "true") return;
  button.ariaBusy = "true";
  const { waiting } = button.dataset;
  const label = [...button.childNodes];
  const explain = setTimeout(() => {
    if (!waiting) return;
    button.textContent = waiting;
    announce(waiting);
  }, EXPLAIN_AFTER_MS);
  try {
    await work();
  } catch (error) {
    report(error instanceof Error ? error.message : String(error));
  } finally {
    clearTimeout(explain);
    if (button.textContent === waiting) button.replaceChildren(...label);
    button.ariaBusy = null;
  }
}
