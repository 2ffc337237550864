// Names the cause if this browser cannot run Harp. It is a plain script in old syntax, so that it
// runs where the modules do not.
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
