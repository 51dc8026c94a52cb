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
      showCaption(game);
    });
    document.addEventListener("click", function (tap) {
      if (tap.target.closest(".full-screen")) toggleFullScreen();
      if ("poster" in html.dataset && tap.target.closest(".poster")) {
        delete html.dataset.poster;
        start();
      }
    });
  };

  // Says which daily deal, puzzle or lesson the poster opens.
  function showCaption(game) {
    var query = new URLSearchParams(location.search);
    var kind = ["daily", "puzzle", "lesson"].filter(function (name) { return query.has(name); })[0];
    var caption = document.querySelector('.waiting-room[lang="' + html.lang + '"] .poster-caption[data-kind="' + kind + '"]');
    if (!caption) return;
    var which = query.get(kind).trim();
    var detail = caption.querySelector(".poster-detail");
    caption.classList.add("shown");
    if (kind === "daily") {
      var day = /^(today)?$/i.test(which) ? new Date() : new Date(which + "T12:00");
      if (!isNaN(day)) detail.textContent = day.toLocaleDateString(html.lang, { dateStyle: "full" });
    } else if (kind === "puzzle") {
      var number = /^\d{1,5}$/.test(which) ? Number(which) : "";
      caption.firstChild.textContent = caption.firstChild.textContent.replace("{number}", number);
      if (!document.querySelector(".poster-game.shown")) return;
      // Without its goal the poster still works, and a bad number is explained after the tap.
      fetch("posters/" + game + "." + html.lang + ".json")
        .then(function (answer) { return answer.json(); })
        .then(function (goals) { detail.textContent = goals[number - 1] || ""; })
        .catch(function () {});
    }
  }

  // Where there is no full screen, Python opens the match in a tab of its own.
  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) html.requestFullscreen();
  }
})();
