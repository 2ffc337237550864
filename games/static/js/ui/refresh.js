// Parts of a page that the server draws again.

import { findAll } from "./dom.js";

const TIMEOUT_MS = 15_000;

/** After the visitor's own action: fetches this page, and swaps in its `data-live` parts. */
export async function refreshLiveParts() {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!answer.ok) throw new Error("The page could not be fetched.");
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const { id, innerHTML } of fresh.querySelectorAll("[data-live]")) showPart(id, innerHTML);
}

/** Each part as the server last sent it. Scripts may have changed it since. */
const asSent = new WeakMap();

/** Replaces an element's content, and keeps the focus. @type {(id: string, html: string) => void} */
function showPart(id, html) {
  const part = document.getElementById(id);
  if (!part || html === (asSent.get(part) ?? part.innerHTML)) return;
  asSent.set(part, html);
  const focused = part.querySelector(":focus")?.outerHTML;
  part.innerHTML = html;
  const same = focused && findAll("a, button", part).find((one) => one.outerHTML === focused);
  if (same) same.focus();
}

/**
 * A pushed table has no reader. This marks the visitor's row again, or puts it back on top.
 * @type {(id: string, html: string, me: string | undefined) => void}
 */
export function showTable(id, html, me) {
  const findOwn = () => document.querySelector(`#${id} tr[data-player="${me}"]`);
  const before = findOwn();
  // A guest's own row may be the only one.
  if (before && !html.includes("<tbody")) return;
  showPart(id, html);
  const own = findOwn();
  own?.classList.add("own");
  if (own || !before) return;
  before.classList.add("pinned");
  document.querySelector(`#${id} tbody`)?.prepend(before);
}
