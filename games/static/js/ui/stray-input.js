// A dialog that opens by itself must not take a tap or a key that was meant for the board.

/** How lately the board must have been used, and how long the input must then pause. */
const LATELY_MS = 3000;
const PAUSE_MS = 1000;

let boardUsedAt = Number.NEGATIVE_INFINITY;
/** @type {HTMLElement | null} */
let guarded = null;
let timer = 0;

/** @param {HTMLElement} dialog It has just opened. */
export function guardAgainstStrayInput(dialog) {
  if (performance.now() - boardUsedAt > LATELY_MS) return;
  guarded = dialog;
  dialog.toggleAttribute("data-guarded", true);
  waitForAPause();
}

function waitForAPause() {
  clearTimeout(timer);
  timer = setTimeout(release, PAUSE_MS);
}

function release() {
  guarded?.removeAttribute("data-guarded");
  guarded = null;
}

/** @param {Event} event */
function screen(event) {
  // The board has no use for Tab, so whoever presses it has seen the dialog.
  if (event instanceof KeyboardEvent && event.key === "Tab") return release();
  if (guarded) {
    const isBrowsersOwn = event instanceof KeyboardEvent && !/^( |Enter|Escape)$/.test(event.key);
    if (!isBrowsersOwn) event.preventDefault();
    event.stopImmediatePropagation();
    waitForAPause();
  } else {
    const onBoard =
      event.target instanceof Element && event.target.matches("body, #board, #board *");
    boardUsedAt = onBoard ? performance.now() : Number.NEGATIVE_INFINITY;
  }
}

for (const type of ["pointerdown", "click", "keydown"])
  addEventListener(type, screen, { capture: true });
