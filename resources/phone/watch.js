// The watch-only page: it shows the pictures that the app draws. ES5, as link.js is.
"use strict";

(function () {
  var board = document.getElementById("board");
  var status = document.getElementById("status");
  var full = document.getElementById("full");
  var root = document.documentElement;
  var enlarge = root.requestFullscreen || root.webkitRequestFullscreen;
  var resizing = null, offering = null;

  function tell(text) {
    status.textContent = text;
    status.hidden = !text;
  }

  function measure() {
    link.send({ type: "watch", width: innerWidth || 1, height: innerHeight || 1 });
  }

  function offerFullScreen() {
    full.hidden = !enlarge || Boolean(document.fullscreenElement || document.webkitFullscreenElement);
    clearTimeout(offering);
    offering = setTimeout(function () { full.hidden = true; }, 8000);
  }

  function goFullScreen() {
    if (enlarge) enlarge.call(root);
    full.hidden = true;
  }

  var link = new Link({
    opened: measure,
    closed: function (why) {
      var over = why === "wrong" || why === "stopped";
      board.hidden = true; // a frozen board, or its code, would pass for a live one
      tell(why === "lost" ? SAY.connecting : over ? SAY[why] + " " + SAY.rescanAll : why === "locked" ? SAY.lockedAll : SAY[why]);
    },
    heard: function (picture) {
      if (!(picture instanceof Blob)) return;
      var old = board.src;
      if (!old) offerFullScreen();
      board.src = URL.createObjectURL(picture);
      board.hidden = false;
      if (old) URL.revokeObjectURL(old);
      tell("");
    }
  });

  board.alt = SAY.board;
  full.textContent = SAY.fullscreen;
  tell(SAY.connecting);
  document.addEventListener("click", goFullScreen);
  document.addEventListener("mousemove", offerFullScreen);
  document.addEventListener("keydown", function (event) {
    if (event.keyCode === 13) goFullScreen(); // a remote control's OK
  });
  window.addEventListener("resize", function () {
    clearTimeout(resizing);
    resizing = setTimeout(measure, 400);
  });
})();
