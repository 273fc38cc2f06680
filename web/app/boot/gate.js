// Tells a browser that is too old for the page. It is ES5, since the page's own script may be
// beyond such a browser.

var failure = document.getElementById("failure");
var tooOld = document.getElementById("too-old");
var app = document.getElementById("app");

// Of all that the page and the wasm use, browsers came to these last, by mid-2024.
var isRecent =
  "CSS" in window && CSS.supports("(color: light-dark(#000, #fff)) and selector(:has(a))");

if (!isRecent && failure && tooOld && app) {
  failure.hidden = app.hidden = true;
  tooOld.hidden = false;
}
