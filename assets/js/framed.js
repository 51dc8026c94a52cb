// What the site needs inside another page's frame before Python starts: the poster, full screen,
// and a way to reach that page. Its syntax is as old as the loader's, for the same reason.
(function () {
  "use strict";
  var html = document.documentElement;

  // Python cannot hold a window of another origin: merely looking at it throws.
  window.hostPage = {
    send: function (message, origin) { parent.postMessage(message, origin); },
    place: function () {
      for (var n = 0; n < parent.length; n++) if (parent[n] === window) return n;
      return -1;
    }
  };

  // Shows the game's poster, and calls `start` once it is tapped.
  window.showPoster = function (game, start) {
    html.dataset.embedded = html.dataset.poster = "";
    if (document.fullscreenEnabled) html.dataset.fullScreen = "";
    document.addEventListener("DOMContentLoaded", function () {
      document.querySelectorAll(".poster-game").forEach(function (cover) {
        cover.classList.toggle("shown", cover.dataset.game === game);
      });
    });
    document.addEventListener("click", function (tap) {
      if (tap.target.closest(".full-screen")) toggleFullScreen();
      if ("poster" in html.dataset && tap.target.closest(".poster")) {
        delete html.dataset.poster;
        start();
      }
    });
  };

  // Where there is no full screen, Python opens the match in a tab of its own.
  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) html.requestFullscreen();
  }
})();
