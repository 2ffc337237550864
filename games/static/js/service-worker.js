// Shows an alert that arrives by Web Push, and opens its page when it is tapped.

// The type checker knows only a window's globals.
const worker = /** @type {any} */ (self);

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { text, path } = event.data.json();
  const options = { body: text, tag: path, data: path, icon: "/favicon.ico" };
  event.waitUntil(worker.registration.showNotification("Harp", options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

/** @param {string} path */
async function show(path) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(
    (/** @type {{ url: string }} */ { url }) => new URL(url).pathname === path,
  );
  return open ? open.focus() : worker.clients.openWindow(path);
}
