// Keeps one whole release of the site. The build puts RELEASE and FILES (path: hash) before this.
/* global RELEASE, FILES */
const scope = registration.scope;
const OURS = `sesterce ${scope} `; // other copies on this origin have other scopes
const CACHE = OURS + RELEASE;

// Hosts add comments and scripts to HTML, so the page is known by its release's name, not by its hash.
async function fetchPage() {
  const answer = await fetch("index.html", { cache: "reload" });
  const text = await answer.clone().text();
  if (!answer.ok || !text.includes(RELEASE) || !text.includes("</html>")) throw new Error("index.html is not this release's");
  return answer;
}

// A file that is cut short, or that is another release's, fails its hash. A host may wrongly call the
// browser's old copy unchanged, so the second try goes without it.
function fetchFile(path) {
  const integrity = FILES[path];
  return fetch(path, { integrity, cache: "no-cache" }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

// Keeps nothing unless all of them arrive.
async function download(paths) {
  const answers = await Promise.all(
    paths.map(async (path) => {
      const answer = await (path === "index.html" ? fetchPage() : fetchFile(path));
      // Copied, since a host may have redirected index.html, and a navigation refuses that.
      return [path, new Response(await answer.blob(), { headers: { "Content-Type": answer.headers.get("Content-Type") } })];
    }),
  );
  const cache = await caches.open(CACHE);
  for (const [path, answer] of answers) await cache.put(path, answer);
}

async function install() {
  try {
    await download(Object.keys(FILES));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function missingFiles() {
  const kept = (await (await caches.open(CACHE)).keys()).map((request) => pathOf(request.url));
  return Object.keys(FILES).filter((path) => !kept.includes(path));
}

// The browser, the player or another site on this origin may have emptied the cache.
let repair;
async function checkAndRepair(page) {
  const missing = await missingFiles();
  if (missing.length) {
    page.postMessage("incomplete");
    repair ??= download(missing).catch(() => {}).finally(() => (repair = null));
    await repair;
    if ((await missingFiles()).length) return; // no network, or no room: the page will ask again
  }
  page.postMessage("complete");
}

// This script is first fetched outright, since a host that goes by date and size may call it unchanged.
async function lookForUpdate() {
  await (await fetch(location.href, { cache: "reload" })).text();
  await registration.update();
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

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOver(event.source));
  else if (event.data === "check") event.waitUntil(checkAndRepair(event.source));
  else if (event.data === "look-for-update") lookForUpdate().catch(() => {}); // the host cannot be reached
  else if (event.data === RELEASE) event.waitUntil(clients.claim()); // the page of a first visit
});

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method !== "GET" || !Object.hasOwn(FILES, path)) return;
  event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request, { cache: "reload" })));
});
