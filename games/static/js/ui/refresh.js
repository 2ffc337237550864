import { findAll } from "./dom.js";

const TIMEOUT_MS = 15_000;

/**
 * Puts `fresh` in place of what `element` holds, and keeps the keyboard's place in it.
 * @param {Element} element
 * @param {Node[]} fresh
 */
export function replaceKeepingFocus(element, fresh) {
  const focused = element.querySelector(":focus")?.outerHTML;
  element.replaceChildren(...fresh);
  if (focused)
    findAll("a, button", element)
      .find(({ outerHTML }) => outerHTML === focused)
      ?.focus();
}

/** Fetches this page again, and swaps in each of its `data-live` parts that has changed. */
export async function refreshLiveParts() {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!answer.ok) throw new Error("The page could not be fetched.");
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of findAll("[data-live]")) {
    const newer = fresh.getElementById(part.id);
    if (newer && newer.innerHTML !== part.innerHTML)
      replaceKeepingFocus(part, [...newer.childNodes]);
  }
}
