// The fields of `races/_terms.html`, in which a host chooses a race's terms.

import { find } from "../ui/dom.js";
import { chosenLength, followLength } from "../ui/length.js";

/**
 * Keeps the time limit at the usual one for the game and length.
 * @param {HTMLFormElement} form
 */
export function wireTerms(form) {
  const game = find("[name=game]", HTMLSelectElement, form);
  const offerUsualTime = () => {
    find("[name=time_limit]", HTMLSelectElement, form).value =
      game.selectedOptions[0].dataset[chosenLength()] ?? "";
  };
  game.addEventListener("change", offerUsualTime);
  followLength(offerUsualTime);
  const undo = find("[name=undo]", HTMLInputElement, form);
  undo.addEventListener("change", () => {
    find("[name=safe_undo]", HTMLInputElement, form).disabled = !undo.checked;
  });
}

/** @param {FormData} chosen */
export function termsFrom(chosen) {
  const length = chosenLength();
  return {
    game: String(chosen.get("game")),
    length,
    time_limit: Number(chosen.get("time_limit")),
    undo: chosen.has("undo"),
    safe_undo: chosen.has("safe_undo"),
    idle_limit: Number(chosen.get("idle_limit")) || null,
    boards: chosen.has("veiled") ? "veiled" : "open",
    difficulty: String(chosen.get(length === "full" ? "difficulty" : "grade")),
  };
}
