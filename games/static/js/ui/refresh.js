import { findAll, replaceKeepingFocus } from "./dom.js";

const TIMEOUT_MS = 15_000;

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
