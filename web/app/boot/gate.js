// Tells a browser that is too old for the page. It is ES5, since the page's own script may be
// beyond such a browser.

var failure = document.getElementById("failure");
var tooOld = document.getElementById("too-old");
var app = document.getElementById("app");

// Of all that the page and the wasm use, these came last: adopted sheets to Safari 16.4, color-mix()
// to Chrome 111 and :has() to Firefox 121. scripts/pack/bundle.js packs for the same three.
var isRecent =
  "adoptedStyleSheets" in document &&
  CSS.supports("(color: color-mix(in srgb, red, blue)) and selector(:has(a))");

if (!isRecent && failure && tooOld && app) {
  failure.hidden = app.hidden = true;
  tooOld.hidden = false;
}
