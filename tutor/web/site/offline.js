// The service worker: after one visit the site needs no network. Building the site fills in the two constants.

const VERSION = "VERSION_NAME";
const FILES = ["FILES"];
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const cacheName = `${home} ${VERSION}`;
const PATIENCE = 3000;

worker.addEventListener("install", (event) => {
  const page = new Request(home, { cache: "reload" });
  const filled = caches.open(cacheName).then((cache) => cache.addAll([page, "manifest.json", ...FILES]));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(tidy()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(latestPage());
  else if (path.startsWith("v-") || path === "manifest.json") event.respondWith(kept(request));
});

/** The version before this one stays, for a tab that is still open. */
async function tidy() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function latestPage() {
  const fresh = await fetch(home, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  return fresh?.ok ? fresh : ((await caches.match(home, { cacheName })) ?? Response.error());
}

/** @param {Request} request */
async function kept(request) {
  const found = await caches.match(request, { ignoreVary: true });
  if (found) return found;
  const response = await fetch(request);
  const copy = response.clone();
  if (response.ok)
    caches
      .open(cacheName)
      .then((cache) => cache.put(request, copy))
      .catch(() => {});
  return response;
}
