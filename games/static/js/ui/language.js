// The choice of language. It is kept in Django's own cookie, which pages and sockets both read.

import { find } from "./dom.js";

const COOKIE = "django_language";

export function wireLanguage() {
  const choice = find("#language", HTMLSelectElement);
  choice.value = new RegExp(`(?:^|; )${COOKIE}=([^;]+)`).exec(document.cookie)?.[1] ?? "";
  choice.addEventListener("change", async () => {
    // The server sets the cookie, as Safari keeps one that a script sets for only a week.
    await fetch(`/language?choice=${choice.value}`, { method: "PUT" });
    // A reload would send again a form that this page was the answer to.
    if (location.hash) location.reload();
    else location.replace(location.href);
  });
}
