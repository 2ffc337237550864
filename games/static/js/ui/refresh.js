import { findAll } from "./dom.js";

const TIMEOUT_MS = 15_000;

/** Each part as the server last sent it. Scripts may have changed it since. */
const asSent = new WeakMap();

/** Fetches this page again, and swaps in each of its `data-live` parts that has changed. */
export async function refreshLiveParts() {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!answer.ok) throw new Error("The page could not be fetched.");
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of findAll("[data-live]")) {
    const newer = fresh.getElementById(part.id);
    if (!newer || newer.innerHTML === (asSent.get(part) ?? part.innerHTML)) continue;
    asSent.set(part, newer.innerHTML);
    const focused = part.querySelector(":focus")?.outerHTML;
    part.replaceChildren(...newer.childNodes);
    const same = focused && findAll("a, button", part).find((one) => one.outerHTML === focused);
    if (same) same.focus();
  }
}

/**
 * Returns a function that marks the page as stale. It is then refreshed, while it can be seen.
 * @param {() => number} spacing The least time between two refreshes, in milliseconds.
 */
export function keepFresh(spacing) {
  let isStale = false;
  const look = async () => {
    const isDue = isStale && !document.hidden;
    if (isDue) {
      isStale = false;
      await refreshLiveParts().catch(() => {
        isStale = true;
      });
    }
    setTimeout(look, isDue ? spacing() : 200);
  };
  look();
  return () => {
    isStale = true;
  };
}
