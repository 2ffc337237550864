// This plain script blocks the first paint. Its syntax is old, so that it runs where modules do not.

// If a script or a style sheet fails to load, the page tries once more, and then says so.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
    const [visit] = performance.getEntriesByType("navigation");
    if (visit instanceof PerformanceNavigationTiming && visit.type !== "reload")
      setTimeout(() => location.reload(), 500 + Math.random() * 1500);
    const tell = () => {
      for (const notice of document.querySelectorAll("#not-loaded"))
        notice.removeAttribute("hidden");
    };
    tell();
    document.addEventListener("DOMContentLoaded", tell);
  },
  true,
);

// These notices show when no other script can run, so they are closed from here.
addEventListener("click", ({ target }) => {
  const notice =
    target instanceof Element && target.closest("button") && target.closest(".unusable");
  if (notice) notice.setAttribute("hidden", "");
});

// Names the cause if this browser cannot run Harp.
document.addEventListener("DOMContentLoaded", () => {
  const isRecent =
    window.CSS &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))") &&
    "toSorted" in Array.prototype;
  let hasCookies = false;
  try {
    // Some browsers say that cookies are on while they block them, so one is tried.
    // biome-ignore lint/suspicious/noDocumentCookie: old browsers have no other way.
    document.cookie = "harp_trial=1; SameSite=Lax";
    hasCookies = document.cookie.includes("harp_trial=1");
    // biome-ignore lint/suspicious/noDocumentCookie: old browsers have no other way.
    document.cookie = "harp_trial=; Max-Age=0; SameSite=Lax";
  } catch (_) {
    // Even reading them is forbidden.
  }
  const cause = isRecent ? (hasCookies ? "" : "no-cookies") : "old-browser";
  const notice = cause && document.getElementById(cause);
  if (notice) notice.hidden = false;
});

// Puts the saved settings on the root element, so that a dark page never flashes light.
{
  const defaults = {
    theme: "system",
    deck: "two",
    print: "usual",
    clock: "shown",
    game: "",
    hand: "right",
    motion: "system",
    sound: "on",
    autoplay: "off",
    length: "sprint",
    start: "together",
    phrases: "on",
  };
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {string} name */
  const saved = (name) => {
    try {
      return localStorage.getItem(`harp.${name}`);
    } catch (_) {
      return null; // Storage is switched off.
    }
  };

  /** @param {Record<string, string>} settings */
  const apply = (settings) => {
    Object.assign(root.dataset, settings);
    root.dataset.themeChoice = settings.theme || root.dataset.themeChoice;
    const choice = root.dataset.themeChoice;
    root.dataset.theme = choice === "system" ? (dark.matches ? "dark" : "light") : choice;
    document.dispatchEvent(new Event("settingschange"));
  };

  const load = () =>
    apply(
      Object.fromEntries(Object.entries(defaults).map(([name, v]) => [name, saved(name) || v])),
    );

  load();
  addEventListener("storage", load);
  dark.addEventListener("change", () => apply({}));
  document.addEventListener("settingchosen", (event) =>
    apply(/** @type {CustomEvent} */ (event).detail),
  );
}
