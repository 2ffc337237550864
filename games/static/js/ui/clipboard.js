import { make } from "./dom.js";
import { gettext } from "./i18n.js";
import { tell } from "./messages.js";

/**
 * @param {string} text
 * @param {string} done What to tell the player.
 */
export async function copy(text, done = gettext("Link copied.")) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The clipboard API needs https, which a server on a home network does not have.
    const focused = document.activeElement;
    const field = make("textarea", { class: "spoken" }, text);
    (document.querySelector("dialog:modal") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!copied)
      throw new Error(gettext("The browser would not copy it. Select it and copy it by hand."));
  }
  tell(done);
}

/**
 * Opens the device's share sheet, or copies where there is none.
 * @param {string} text
 * @param {string} [path] Of a link to go with it.
 */
export async function share(text, path) {
  const url = path && new URL(path, location.href).href;
  try {
    return await navigator.share({ ...(text && { text }), ...(url && { url }) });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copy(
    [text, url].filter(Boolean).join("\n"),
    gettext("Copied. Paste it wherever you like."),
  );
}
