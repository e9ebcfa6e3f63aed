/*
 * Vigil's service worker. It shows pushes, keeps the app's badge, and stands in for a page that
 * can't be loaded. It stores nothing, so no game data outlasts a sign-out.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * `Notice`, in lib/mail/push/transport.ts.
 * @typedef {{ title: string, body: string, path: string, tag: string, waiting: string[] }} Notice
 */

const OFFLINE_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No connection · Vigil</title>
<style>
  :root { color-scheme: dark light; background: #14110d; color: #ece3d2 }
  @media (prefers-color-scheme: light) { :root { background: #f5eee0; color: #261f16 } }
  main { max-width: 26rem; margin: 18vh auto 0; padding: 0 1rem; font: 1.1rem/1.5 Georgia, serif }
  h1 { font-size: 1.75rem; line-height: 1.2 }
  button { width: 100%; min-height: 2.75rem; border: 0; border-radius: 0.5rem; cursor: pointer;
    background: #eea63a; color: #1c1306; font: 600 1rem system-ui, sans-serif }
</style>
<main>
  <h1>Vigil can’t be reached</h1>
  <p>Your drafts are safe. What you wrote is kept on this device, and will be in its box when you are back.</p>
  <p>Check your connection. This page tries again when it returns.</p>
  <button onclick="location.reload()">Try again</button>
</main>
<script>addEventListener("online", () => location.reload())</script>
</html>`;

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener("activate", (event) => {
  // With preloading, a page's request doesn't wait for this worker to start.
  event.waitUntil(
    Promise.all([worker.registration.navigationPreload.enable(), worker.clients.claim()]),
  );
});

worker.addEventListener("fetch", (event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(pageFor(event));
});

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("message", (event) => event.waitUntil(showWaiting(event.data.waiting)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(event.notification.data.path, worker.origin)));
});

/** @param {FetchEvent} event */
async function pageFor({ preloadResponse, request }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(OFFLINE_PAGE, { status: 503, headers });
  }
}

/** @param {Notice} notice */
async function show({ title, body, path, tag, waiting }) {
  await showWaiting(waiting);
  // Without `renotify`, a notice that replaces another makes no sound.
  const options = { body, tag, renotify: true, icon: "/icon1.png", data: { path } };
  await worker.registration.showNotification(title, options);
}

/**
 * Counts the waiting games on the badge, and closes the turn notices of any others.
 * @param {string[]} gameIds
 */
async function showWaiting(gameIds) {
  // Not every browser has a badge, and one that refuses it must not stop a notice.
  await worker.navigator.setAppBadge?.(gameIds.length).catch(() => undefined);
  for (const notice of await worker.registration.getNotifications()) {
    const [kind, gameId = ""] = notice.tag.split(":");
    if (kind === "turn" && !gameIds.includes(gameId)) notice.close();
  }
}

/**
 * Uses a window that is already at the game's table, and leaves any other where it is.
 * @param {URL} url
 */
async function openPage(url) {
  const windows = await worker.clients.matchAll({ type: "window" });
  const atTable = windows.find((window) => new URL(window.url).pathname === url.pathname);
  if (atTable) await Promise.all([atTable.focus(), atTable.navigate(url)]);
  else await worker.clients.openWindow(url);
}
