/**
 * The service worker of a site with these files. It saves them all at the first visit, and answers
 * from the copies only when the host cannot, so a student who is online always has the newest.
 */
export function offlineScript(paths: readonly string[], version: string): string {
  return `// Version ${version}. A change to this file makes browsers save the site again.
const { scope } = registration;
const files = ${JSON.stringify(paths)}.map((path) => new URL(path, scope).href);

addEventListener("install", (event) => {
  const fresh = files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(scope).then((cache) => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(removeOld().then(() => clients.claim())));

async function removeOld() {
  const cache = await caches.open(scope);
  for (const { url } of await cache.keys()) if (!files.includes(url)) await cache.delete(url);
}

addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\\/$/, "/index.html");
  if (files.includes(file)) event.respondWith(answer(event.request, file));
});

async function answer(request, file) {
  const online = await fetch(request).catch(() => Response.error());
  if (online.ok || online.type === "opaqueredirect") return online;
  const saved = await caches.match(file, { cacheName: scope });
  // A copy that came by a redirect may not be used for a page as it is.
  return saved ? new Response(saved.body, saved) : online;
}
`;
}
