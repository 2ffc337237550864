// The settings dialog. `first.js` applies what is chosen here.

import { find } from "./dom.js";
import { ifAllowed } from "./storage.js";

export function wireSettings() {
  const form = find("#settings form", HTMLFormElement);
  const show = () => {
    const { dataset } = document.documentElement;
    for (const control of form.elements) {
      if (control instanceof HTMLSelectElement) control.value = dataset.themeChoice ?? "system";
      if (control instanceof HTMLInputElement)
        control.checked = dataset[control.name] === control.value;
    }
  };
  show();
  document.addEventListener("settingschange", show);

  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) choose(target.name, target.value);
    if (target instanceof HTMLInputElement)
      choose(target.name, target.checked ? target.value : (target.dataset.otherwise ?? "off"));
  });
}

/**
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  // With storage switched off, the choice lasts as long as the page.
  ifAllowed(() => localStorage.setItem(`harp.${name}`, value));
  document.dispatchEvent(new CustomEvent("settingchosen", { detail: { [name]: value } }));
}
