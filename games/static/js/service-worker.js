// Shows the site's offline pages when it cannot be reached, and the alerts that arrive by Web Push.
// It keeps no answer to a page's own request, so it can hold nothing private.

// The type checker knows only a window's globals.
const worker = /** @type {any} */ (self);

/**
 * The server writes this in, so the worker changes with every release.
 * @type {{ pages: Record<string, string>, files: string[], policy: string }}
 */
const { pages, files, policy } = worker.kept;
const CACHE = `harp ${location.search}`;
/** On a poor connection, a page that works offline is not waited for any longer. */
const PATIENCE_MS = 8000;
const NO_PAGE = /^\/(api|admin|healthz|readyz)\b|\.(csv|ics|json|jsonl)$/;

// An open page runs on undisturbed, as nothing here reloads it.
worker.addEventListener("install", (/** @type {any} */ event) => {
  const fill = caches.open(CACHE).then((cache) => cache.addAll(files));
  event.waitUntil(fill.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(dropOlderReleases());
});

async function dropOlderReleases() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (files.includes(pathname + search)) event.respondWith(keptFile(request));
  else if (request.mode === "navigate" && !NO_PAGE.test(pathname))
    event.respondWith(page(request, pathname));
});

/** @param {Request} request */
const keptFile = async (request) =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

/** The network always comes first. @type {(request: Request, path: string) => Promise<Response>} */
async function page(request, path) {
  const own = pages[path.split("/").slice(0, 3).join("/")];
  const html = own ?? pages["/"];
  if (!html) return fetch(request);
  /** @type {Promise<null>} */
  const patience = new Promise((resolve) => own && setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fetch(request).catch(() => null), patience]);
  // A proxy answers with these when the server behind it is away.
  if (answer && ![502, 504].includes(answer.status)) return answer;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
  return new Response(html, { headers });
}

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
