// The "Race a friend" dialog.

import { api, signIn } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { openDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { termsFrom, wireTerms } from "./terms-form.js";

export function wireNewRace() {
  const form = find("#new-race form", HTMLFormElement);
  // Anyone can look up a chosen seed's cards, so there is then nothing to hide.
  let hasSeed = false;
  const seed = find("[name=seed]", HTMLInputElement, form);
  seed.addEventListener("input", () => {
    if (hasSeed === Boolean(seed.value.trim())) return;
    hasSeed = !hasSeed;
    for (const name of ["safe_undo", "veiled"])
      find(`[name=${name}]`, HTMLInputElement, form).checked = !hasSeed;
  });
  wireTerms(form);
  onSubmit(form, openRace);
}

/** Opens the dialog, set for a race at any time. */
export function openChallenge() {
  find("#new-race [value=any_time]", HTMLInputElement).checked = true;
  openDialog("new-race");
}

/** @param {FormData} chosen */
async function openRace(chosen) {
  const terms = { ...termsFrom(chosen), start: String(chosen.get("start")) };
  const seed = terms.length === "full" ? String(chosen.get("seed")).trim() : "";
  if (!/^[a-z0-9-]*$/i.test(seed))
    throw new Error(gettext("A seed can have only letters, digits and hyphens."));
  await signIn(String(chosen.get("name") ?? ""));
  const race = await api("POST /races", {
    ...terms,
    seats: Number(chosen.get("seats")),
    listed: chosen.has("listed") && terms.start === "together",
    seed: seed || null,
  });
  location.assign(`/races/${race.id}`);
}
