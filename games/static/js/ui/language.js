// The choice of language. It is kept in Django's own cookie, which pages and sockets both read.

import { find } from "./dom.js";

const COOKIE = "django_language";
const A_YEAR = 365 * 24 * 60 * 60;

export function wireLanguage() {
  const choice = find("#language", HTMLSelectElement);
  choice.value = new RegExp(`(?:^|; )${COOKIE}=([^;]+)`).exec(document.cookie)?.[1] ?? "";
  choice.addEventListener("change", () => {
    const age = choice.value ? A_YEAR : 0;
    // biome-ignore lint/suspicious/noDocumentCookie: Older browsers have no Cookie Store.
    document.cookie = `${COOKIE}=${choice.value}; path=/; max-age=${age}; samesite=lax`;
    // A reload would send again a form that this page was the answer to.
    if (location.hash) location.reload();
    else location.replace(location.href);
  });
}
