// Part of the page itself, and in the oldest JavaScript: phones/site.py puts it there.
(function () {
  var AGAIN_MS = 3000;
  var root = document.documentElement;
  var why = unfit();
  if (why) {
    addEventListener("DOMContentLoaded", function () {
      var said = "#unfit ." + why;
      var own = document.querySelector(said + '[lang="' + navigator.language.slice(0, 2) + '"]');
      var reason = own || document.querySelector(said + '[lang="en"]');
      var box = document.getElementById("unfit");
      if (reason && box) box.textContent = reason.textContent;
    });
    return;
  }
  root.className = "fit";

  /** By the last that each browser gained of what the page needs. wording/web.py has the words. */
  function unfit() {
    if (!root.hasAttribute("data-alone"))
      return "PointerEvent" in window && "queueMicrotask" in window ? "" : "old";
    if (location.protocol === "file:" || window.isSecureContext === false) return "insecure";
    if (!("locks" in navigator && "AbortSignal" in window && "timeout" in AbortSignal))
      return "old";
    return "WebAssembly" in window ? "" : "locked";
  }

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
