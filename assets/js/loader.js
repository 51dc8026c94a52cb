// Runs before Python can: picks the language, shows the download, and says why a start failed.
// Its syntax is old on purpose, so that a browser too old for the rest can still be told so.
(function () {
  "use strict";
  var PATIENCE = 40000; // milliseconds without any progress
  var DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting

  var html = document.documentElement;
  var settings = document.currentScript.dataset;
  var embedded = window.self !== window.top;
  var watchdog;

  function loading() {
    return html.dataset.state === "loading" || html.dataset.failure === "slow";
  }

  function stored(kind, key) {
    try {
      return window[kind].getItem("sesterce:" + location.pathname.replace(/[^/]*$/, "") + ":" + key);
    } catch (forbidden) {
      return null;
    }
  }

  function language() {
    var asked = /[?&]lang=([^&]*)/.exec(location.search);
    var wishes = [asked && asked[1], !embedded && stored("sessionStorage", "language"), stored("localStorage", "language")]
      .concat(navigator.languages || navigator.language)
      .map(function (wish) { return (wish || "").toLowerCase().split("-")[0]; });
    var spoken = settings.languages.split(" ");
    return wishes.filter(function (wish) { return spoken.indexOf(wish) >= 0; })[0] || "en";
  }

  function followTheme() {
    var device = matchMedia("(prefers-color-scheme: dark)");
    var chosen = stored("localStorage", "theme");
    function apply() {
      html.dataset.theme = chosen === "dark" || (chosen !== "light" && device.matches) ? "dark" : "light";
    }
    window.setTheme = function (theme) { chosen = theme; apply(); };
    device.onchange = apply;
    apply();
  }

  function whenParsed(then) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", then);
    else then();
  }

  function each(selector, then) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), then);
  }

  function fail(kind, detail) {
    if (!loading()) return;
    html.dataset.state = "error";
    html.dataset.failure = kind;
    whenParsed(function () {
      each(".failure-detail", function (line) { line.textContent = detail || ""; });
    });
  }

  function progress(share) {
    if (!loading()) return;
    html.dataset.state = "loading";
    delete html.dataset.failure;
    each(".loading progress", function (bar) { bar.value = share; });
    clearTimeout(watchdog);
    watchdog = setTimeout(function () { fail("slow"); }, PATIENCE);
  }

  function missingFeature() {
    if (!window.WebAssembly || !WebAssembly.Tag) return "WebAssembly";
    if (!window.DecompressionStream) return "DecompressionStream";
    if (!window.CSS || !CSS.supports("container-type", "size")) return "CSS container queries";
    if (!CSS.supports("color", "color-mix(in srgb, red, red)")) return "CSS color-mix()";
    if (!CSS.supports("selector(:has(a))")) return "CSS :has()";
    if (!("inert" in HTMLElement.prototype)) return "inert";
    return null;
  }

  // Fetch the large files at once, counting their bytes, and hand them over when they are asked for.
  function download(sizes) {
    var realFetch = window.fetch.bind(window);
    var started = {};
    var total = 0;
    var received = 0;

    function count(reader) {
      return reader.read().then(function (chunk) {
        if (chunk.done) return null;
        received += chunk.value.length;
        progress(Math.min(received / total, 1) * DOWNLOAD_SHARE);
        return count(reader);
      });
    }

    Object.keys(sizes).forEach(function (file) {
      function lost(error) {
        fail("download", file + ": " + error.message);
        return new Promise(function () {});
      }
      total += sizes[file];
      started[new URL(file, location.href).href] = realFetch(file).then(function (response) {
        if (!response.ok) throw new Error("HTTP " + response.status);
        count(response.clone().body.getReader()).catch(lost);
        var isCode = response.headers.get("Content-Type") === "application/wasm";
        if (isCode) response.compiled = WebAssembly.compileStreaming(response);
        return response;
      }).catch(lost);
    });

    window.fetch = function (request, options) {
      var address = new URL(request.url || request, location.href).href;
      var early = started[address];
      delete started[address];
      if (!Object.keys(started).length) window.fetch = realFetch;
      return early || realFetch(request, options);
    };
  }

  // PyScript keeps caches in IndexedDB, and never starts where storage is forbidden. We need none
  // of them, so it is shown an empty one.
  function hideDatabases() {
    function answered(result) {
      var request = {};
      Promise.resolve().then(function () { request.onsuccess({ target: { result: result } }); });
      return request;
    }
    var store = { getAllKeys: function () { return answered([]); } };
    var transaction = { objectStore: function () { return store; } };
    var database = { transaction: function () { return transaction; }, close: function () {} };
    var empty = { open: function () { return answered(database); } };
    Object.defineProperty(window, "indexedDB", { value: empty });
  }

  // Chrome weighs and shows its offer to install as soon as it sees the manifest, which slows the start.
  function linkManifest() {
    function link() { document.head.appendChild(document.getElementById("manifest").content); }
    if (!("onbeforeinstallprompt" in window)) return link();
    new MutationObserver(function (changes, watcher) {
      if (html.dataset.state === "loading") return;
      watcher.disconnect();
      link();
    }).observe(html, { attributeFilter: ["data-state"] });
  }

  function addScript(file, type) {
    var script = document.createElement("script");
    script.src = file;
    script.type = type;
    script.async = false;
    script.onerror = function () { fail("download", file); };
    document.head.appendChild(script);
  }

  function gameAsked() {
    return (new URLSearchParams(location.search).get("game") || "").trim().toLowerCase();
  }

  function start() {
    addEventListener("error", function (event) { fail("start", event.message); });
    addEventListener("unhandledrejection", function (event) { fail("start", String(event.reason)); });
    addEventListener("py:done", function () { if (!window.pythonStarted) fail("start", "Python"); }, true);
    progress(0);
    hideDatabases();
    settings.modules.split(" ").forEach(function (file) {
      var link = document.createElement("link");
      link.rel = "modulepreload";
      link.href = file;
      document.head.appendChild(link);
    });
    var sizes = JSON.parse(settings.downloads);
    if (settings.games.split(" ").indexOf(gameAsked()) >= 0) sizes["parts/" + gameAsked() + ".bin"] = 0;
    download(sizes);
    // PyScript reads its configuration once, as it loads. Without it, it would go to a CDN.
    whenParsed(function () {
      addScript("runtime/interpreter.js", "module");
      addScript("runtime/idiomorph.js", "text/javascript");
      addScript("runtime/pyscript/core.js", "module");
    });
  }

  // Someone who has already chosen where to go is shown the progress, not the menu.
  function noteDestination() {
    var chosen = location.hash.length > 1 || /[?&]game=/.test(location.search);
    html.dataset.destination = chosen ? "chosen" : "menu";
  }

  // Idiomorph asks this of every node, which is too often for Python. Markup that is the same needs
  // no work, unless it holds a field: a field's state is not in its markup.
  window.needsMorphing = function (old, fresh) {
    var fields = "input, select, textarea";
    if (old.id === "sheet-announcer") return false; // its words are not in the markup either
    return !old.isEqualNode(fresh) || (old.nodeType === 1 && (old.matches(fields) || !!old.querySelector(fields)));
  };

  html.lang = language();
  followTheme();
  noteDestination();
  linkManifest();
  // The browser may make its offer before Python is there to hear it.
  addEventListener("beforeinstallprompt", function (offer) {
    offer.preventDefault();
    window.installOffer = offer;
  });
  addEventListener("hashchange", noteDestination);
  whenParsed(function () {
    each(".try-again", function (button) { button.onclick = function () { location.reload(); }; });
  });

  var missing = missingFeature();
  if (missing) return fail("browser", missing);
  if (location.protocol === "file:") return fail("file");

  // Inside another page, nothing more is fetched until the poster is tapped.
  if (embedded) window.showPoster(gameAsked(), start);
  else start();
})();
