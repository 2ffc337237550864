// The "Race a friend" dialog.

import { api, signIn } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { find, findAll } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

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
  const seed = String(chosen.get("seed")).trim();
  if (!/^[a-z0-9-]*$/i.test(seed))
    throw new Error(gettext("A seed can have only letters, digits and hyphens."));
  await signIn(String(chosen.get("name") ?? ""));
  const race = await api("POST", "/races", {
    game: chosen.get("game"),
    seats: Number(chosen.get("seats")),
    time_limit: Number(chosen.get("time_limit")),
    undo: chosen.has("undo"),
    boards: chosen.has("veiled") ? "veiled" : "open",
    listed: chosen.has("listed"),
    difficulty: chosen.get("difficulty"),
    seed: seed || null,
  });
  location.assign(`/races/${race.id}`);
}
