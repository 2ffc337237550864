// The fields of `races/_terms.html`, in which a host chooses a race's terms.

import { chosenLength, followCategory } from "../ui/category.js";
import { find } from "../ui/dom.js";
import { choose } from "../ui/settings.js";

/**
 * Keeps the time limit at the usual one for the game and length, and remembers when to play.
 * @param {HTMLFormElement} form
 */
export function wireTerms(form) {
  followCategory(({ game, length }) => {
    find("[name=time_limit]", HTMLSelectElement, form).value =
      find(`[name=game] [value=${game}]`, HTMLElement, form).dataset[length] ?? "";
  });
  for (const start of form.querySelectorAll("input")) {
    if (start.name !== "start") continue;
    start.checked = start.value === document.documentElement.dataset.start;
    start.addEventListener("change", () => choose("start", start.value));
  }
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
