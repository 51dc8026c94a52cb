// Keeps a page that has no service worker (embedded, or without HTTPS) on the host's release. A browser may reuse
// its copy of a file for months without asking, which would hide a new release, or mix it with the old one.
// It is JavaScript because Python may not start from such a mixture.
(() => {
  const html = document.documentElement;
  const listing = (cache) => fetch("release.json", { cache }).then((answer) => answer.json());
  const read = (path, options) => fetch(path, options).then((answer) => answer.blob());

  async function refresh() {
    // The browser's copy of the listing tells which release its other copies are of.
    const cached = await listing("force-cache");
    const { release, files } = await listing("no-store");
    const renew = (path) =>
      read(path, { integrity: files[path], cache: "no-cache" }).catch(() => read(path, { integrity: files[path], cache: "reload" }));

    if (cached.release === release && html.dataset.release === release) {
      // The browser may have had no listing, but older copies all the same. The loader is the sample.
      const sample = read("loader.js", { integrity: files["loader.js"], cache: "force-cache" });
      if (await sample.then(() => true, () => false)) return;
    }
    // These two come first, to give up cheaply on a host that is in mid-upload or alters scripts.
    const page = await (await read(location.href, { cache: "reload" })).text();
    if (!page.includes(release)) return;
    await renew("loader.js");
    await Promise.all(Object.keys(files).filter((path) => path !== "index.html").map(renew));
    if ((await listing("reload")).release === release) location.reload();
  }

  // Where storage is forbidden, merely looking for the service worker throws.
  async function hasServiceWorker() {
    return Boolean(navigator.serviceWorker?.controller);
  }

  async function start() {
    if (location.protocol === "file:" || (await hasServiceWorker().catch(() => false))) return;
    await refresh().catch(() => {}); // the host cannot be reached: the next visit tries again
  }

  if (!("poster" in html.dataset)) return start();
  // Inside another page, nothing more is fetched until the poster is tapped.
  new MutationObserver((changes, watcher) => {
    watcher.disconnect();
    start();
  }).observe(html, { attributeFilter: ["data-poster"] });
})();
