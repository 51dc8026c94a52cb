// Keeps one whole release of the site. The build puts RELEASE and FILES (path: hash) before this.
/* global RELEASE, FILES */
const scope = registration.scope;
const OURS = `sesterce ${scope} `; // other copies on this origin have other scopes
const CACHE = OURS + RELEASE;

// A file that is cut short, or that is another release's, fails its hash, and nothing is kept.
async function download() {
  const answers = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      const answer = await fetch(path, { integrity, cache: "no-cache" });
      // Copied, since a host may have redirected index.html, and a navigation refuses that.
      return [path, new Response(await answer.blob(), { headers: { "Content-Type": answer.headers.get("Content-Type") } })];
    }),
  );
  try {
    const cache = await caches.open(CACHE);
    for (const [path, answer] of answers) await cache.put(path, answer);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}

function pathOf(address) {
  const { origin, pathname } = new URL(address);
  const whole = origin + pathname;
  return whole.startsWith(scope) ? whole.slice(scope.length) || "index.html" : null;
}

// A page of the old release that is left open would go on to fetch files of the new one.
async function takeOver(page) {
  const open = await clients.matchAll({ includeUncontrolled: true });
  if (open.filter((other) => pathOf(other.url) === "index.html").length > 1) page.postMessage("other-tabs");
  else await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(download()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOver(event.source));
  else if (event.data === RELEASE) event.waitUntil(clients.claim()); // the page of a first visit
});

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method !== "GET" || !Object.hasOwn(FILES, path)) return;
  event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
