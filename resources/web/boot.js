// Part of the page itself, and in the oldest JavaScript: phones/site.py puts it there.
(function () {
  var AGAIN_MS = 3000;
  var root = document.documentElement;
  // The last that each browser gained of what the page needs: see `old_browser` in wording/web.py.
  if (!("PointerEvent" in window && "queueMicrotask" in window)) {
    addEventListener("DOMContentLoaded", function () {
      var own = document.querySelector('#unfit [lang="' + navigator.language.slice(0, 2) + '"]');
      var unfit = document.getElementById("unfit");
      if (own && unfit) unfit.textContent = own.textContent;
    });
    return;
  }
  root.className = "fit";

  function reloadSoon() {
    // Onto a table that is away, it would end on the browser's own error page.
    setTimeout(function () {
      fetch(location.pathname, { cache: "no-store" }).then(function () {
        location.reload();
      }, reloadSoon);
    }, AGAIN_MS);
  }

  /** @param {Event} event */
  function tryAgain(event) {
    var lost = /** @type {Element} */ (event.target);
    if (lost instanceof HTMLImageElement) {
      setTimeout(function () {
        lost.setAttribute("src", lost.getAttribute("src") || "");
      }, AGAIN_MS);
    } else if (lost instanceof Element && lost.matches("script, link[rel=stylesheet]")) {
      reloadSoon();
    }
  }

  addEventListener("error", tryAgain, true);
  addEventListener("incomplete", reloadSoon);
})();
