// The "Race a friend" dialog.

import { api, signIn } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { find, findAll } from "../ui/dom.js";

export function wireNewRace() {
  const form = find("#new-race form", HTMLFormElement);
  const game = find("[name=game]", HTMLSelectElement, form);
  const offerUsualTime = () => {
    find("[name=time_limit]", HTMLSelectElement, form).value =
      game.selectedOptions[0].dataset.timeLimit ?? "";
  };
  for (const button of findAll("[data-opens=new-race][data-game]")) {
    button.addEventListener("click", () => {
      game.value = button.dataset.game ?? "";
      offerUsualTime();
    });
  }
  game.addEventListener("change", offerUsualTime);
  offerUsualTime();
  onSubmit(form, openRace);
}

/** @param {FormData} chosen */
async function openRace(chosen) {
  await signIn(String(chosen.get("name") ?? ""));
  const race = await api("POST", "/races", {
    game: chosen.get("game"),
    seats: Number(chosen.get("seats")),
    time_limit: Number(chosen.get("time_limit")),
    undo: chosen.has("undo"),
    boards: chosen.has("veiled") ? "veiled" : "open",
    listed: chosen.has("listed"),
    difficulty: chosen.get("difficulty"),
    seed: String(chosen.get("seed")).trim() || null,
  });
  location.assign(`/races/${race.id}`);
}
