// The visitor's choice of a game and a length, which every page remembers.

/** @typedef {"sprint" | "full"} Length */

import { findAll } from "./dom.js";
import { choose } from "./settings.js";

/** @returns {Length} */
export const chosenLength = () =>
  document.documentElement.dataset.length === "full" ? "full" : "sprint";

/** Anything with `data-chooses-length`, and any list of games, shows the choice and makes it. */
export function wireCategory() {
  const lists = [...document.querySelectorAll("select")].filter(({ name }) => name === "game");
  for (const list of lists) list.addEventListener("change", () => choose("game", list.value));
  const buttons = findAll("[data-chooses-length]");
  for (const button of buttons)
    button.addEventListener("click", () => choose("length", button.dataset.choosesLength ?? ""));
  followCategory(({ game, length }) => {
    for (const button of buttons)
      button.ariaPressed = String(button.dataset.choosesLength === length);
    for (const list of lists) list.value = game;
  });
}

/** Only a page with a list of games has a chosen one. */
export function chosenCategory() {
  const { game = "" } = document.documentElement.dataset;
  const offered = findAll("[name=game] option").map((option) => option.getAttribute("value"));
  return { game: offered.includes(game) ? game : (offered[0] ?? ""), length: chosenLength() };
}

/**
 * Calls `draw` now, and whenever the choice changes.
 * @param {(category: { game: string, length: Length }) => void} draw
 */
export function followCategory(draw) {
  let shown = "";
  const review = () => {
    const [before, category] = [shown, chosenCategory()];
    shown = JSON.stringify(category);
    if (shown !== before) draw(category);
  };
  review();
  document.addEventListener("settingschange", review);
}
