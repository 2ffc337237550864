// What every page does for playing offline.

import { findAll } from "../ui/dom.js";
import { ngettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";
import { refreshLiveParts } from "../ui/refresh.js";
import { forgetGames, unsentGames } from "./kept-games.js";
import { sendUnsent } from "./sending.js";

/** Its address changes with each release and language, which is what brings a new one. */
export const installWorker = () =>
  navigator.serviceWorker.register(document.body.dataset.worker ?? "", { updateViaCache: "all" });

export function wireOffline() {
  // Without https there is no worker. The site then needs the network, so a failure is not reported.
  if ("serviceWorker" in navigator && document.body.dataset.worker)
    addEventListener("load", () => installWorker().catch(() => {}));
  addEventListener("online", sendAndTell);
  sendAndTell();
  for (const form of findAll("form[data-logs-out]"))
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await sendUnsent()) await forgetAll().catch(() => {});
      /** @type {HTMLFormElement} */ (form).submit();
    });
}

async function sendAndTell() {
  const before = unsentGames().length;
  if (!before) return;
  await sendUnsent();
  const count = before - unsentGames().length;
  if (count < 1) return;
  if (location.pathname === "/games") await refreshLiveParts();
  tell(
    ngettext(
      "%(count)s game that you played offline is now in Your games.",
      "%(count)s games that you played offline are now in Your games.",
      count,
    ),
  );
}

async function forgetAll() {
  forgetGames();
  sessionStorage.clear();
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  for (const name of await caches.keys()) await caches.delete(name);
}
