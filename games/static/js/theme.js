// Puts the saved settings on the root element. It is a plain script that blocks the first
// paint, so that a dark page never flashes light.
{
  const defaults = {
    theme: "system",
    deck: "two",
    hand: "right",
    motion: "system",
    sound: "on",
    autoplay: "off",
    length: "sprint",
    phrases: "on",
  };
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {string} name */
  const saved = (name) => {
    try {
      return localStorage.getItem(`harp.${name}`);
    } catch {
      return null; // Storage is switched off.
    }
  };

  /** @param {Record<string, string>} settings */
  const apply = (settings) => {
    Object.assign(root.dataset, settings);
    root.dataset.themeChoice = settings.theme ?? root.dataset.themeChoice;
    const choice = root.dataset.themeChoice;
    root.dataset.theme = choice === "system" ? (dark.matches ? "dark" : "light") : choice;
    document.dispatchEvent(new Event("settingschange"));
  };

  const load = () =>
    apply(
      Object.fromEntries(Object.entries(defaults).map(([name, v]) => [name, saved(name) ?? v])),
    );

  load();
  addEventListener("storage", load);
  dark.addEventListener("change", () => apply({}));
  document.addEventListener("settingchosen", (event) =>
    apply(/** @type {CustomEvent} */ (event).detail),
  );
}
