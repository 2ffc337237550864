// The visitor's choice between sprints and full games, which every page remembers.

/** @typedef {"sprint" | "full"} Length */

import { findAll } from "./dom.js";
import { choose } from "./settings.js";

/** @returns {Length} */
export const chosenLength = () =>
  document.documentElement.dataset.length === "full" ? "full" : "sprint";

/** Anything with `data-chooses-length` makes that choice when it is clicked. */
export function wireLength() {
  document.addEventListener("click", ({ target }) => {
    const length =
      target instanceof Element &&
      target.closest("[data-chooses-length]")?.getAttribute("data-chooses-length");
    if (length) choose("length", length);
  });
  const show = () => {
    for (const button of findAll("button[data-chooses-length]"))
      button.ariaPressed = String(button.dataset.choosesLength === chosenLength());
  };
  show();
  document.addEventListener("settingschange", show);
}

/**
 * Calls `draw` now, and whenever the choice changes.
 * @param {(length: Length) => void} draw
 */
export function followLength(draw) {
  let shown = chosenLength();
  draw(shown);
  document.addEventListener("settingschange", () => {
    if (shown === chosenLength()) return;
    shown = chosenLength();
    draw(shown);
  });
}
