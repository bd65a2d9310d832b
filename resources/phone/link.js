// The socket to the table, which comes back by itself. ES5, for televisions' old browsers.
"use strict";

var LANGUAGE = (navigator.languages || [navigator.language])
  .map(function (tag) { return tag.slice(0, 2).toLowerCase(); })
  .filter(function (code) { return code in WORDS; })[0] || "en";
var SAY = WORDS[LANGUAGE];
document.documentElement.lang = LANGUAGE;

// `on` has opened(), heard(message or picture) and closed(why), where why is a key of SAY.
function Link(on) {
  // The server's Farewell codes: what to say, and how long until the next try, if any.
  var FAREWELLS = {
    4403: ["wrong", null],
    4409: ["elsewhere", null],
    4410: ["stopped", null],
    4429: ["lost", 5000],
    4430: ["locked", 10000],
    4503: ["full", 5000]
  };
  var SILENCE = 8000; // the table sends something every 3 seconds
  var socket = null, timer = null, heardAt = 0, why = "";

  function after(delay, action) {
    clearTimeout(timer);
    if (delay !== null) timer = setTimeout(action, delay);
  }

  function hangUp() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lose(event) {
    var farewell = FAREWELLS[event && event.code] || ["lost", 1000];
    hangUp();
    why = farewell[0];
    after(farewell[1], connect);
    on.closed(why);
  }

  function connect() {
    hangUp();
    why = "";
    socket = new WebSocket("ws://" + location.host + location.pathname);
    socket.onopen = on.opened;
    socket.onclose = lose;
    socket.onmessage = function (event) {
      heardAt = Date.now();
      after(SILENCE, lose);
      on.heard(typeof event.data === "string" ? JSON.parse(event.data) : event.data);
    };
    after(SILENCE, lose);
  }

  // A phone that wakes may hold a socket that looks open and is long dead.
  function wake() {
    if (document.hidden || why === "wrong" || why === "stopped") return;
    if (!socket || Date.now() - heardAt > SILENCE / 2) connect();
  }

  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  this.connect = connect;
  this.send = function (message) {
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
  connect();
}
