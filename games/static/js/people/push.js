// Web Push: asking this browser for it, and telling the server.

import { api } from "../net/api.js";
import { installWorker } from "../offline/device.js";
import { gettext } from "../ui/i18n.js";

/** It needs https, and on an iPhone also the home screen. */
export const canPush = () => "PushManager" in globalThis && "serviceWorker" in navigator;

/** Whether alerts reach the player in no way yet, and this browser could show them. */
export async function isWorthOffering() {
  if (!canPush() || Notification.permission === "denied") return false;
  const { subscribed, by_mail } = await api("GET /me/alerts", undefined);
  return !subscribed && !by_mail;
}

/** Call it straight from a tap, as a browser asks for permission only then. */
export async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(gettext("This browser blocks alerts from Harp. Allow them in its settings."));
  const { push_key } = await api("GET /me/alerts", undefined);
  await installWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left from before may have been dropped, or be bound to another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: push_key })
    .catch(() => {
      throw new Error(gettext("This browser could not reach its push service. Try again later."));
    });
  const { endpoint = "", keys: { p256dh, auth } = {} } = subscription.toJSON();
  return api("PUT /me/push", { endpoint, keys: { p256dh, auth } });
}
