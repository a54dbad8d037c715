// Written into the game page, to say why the game has not started. It has to run in browsers that
// are too old for the rest, so it keeps to the JavaScript of 2009.
// deno-lint-ignore-file no-var

function watchStart() {
  var SLOW_MS = 15000;

  /** @param {string} cause */
  function say(cause) {
    Array.prototype.forEach.call(document.querySelectorAll("[data-trouble]"), function (notice) {
      notice.hidden = notice.getAttribute("data-trouble") !== cause;
    });
  }

  var isOld = !("at" in Array.prototype && "HTMLDialogElement" in window);

  function sayWhy() {
    if (document.querySelector("main[data-ready]") && !isOld) return;
    if (isOld) say("old-browser");
    else if (location.protocol === "file:") say("from-disk");
    else if (window.origin === "null") say("in-sandbox");
    else say("not-loaded");
  }

  addEventListener("error", function (event) {
    var tag = /** @type {Element} */ (event.target).tagName;
    if (!tag || tag === "SCRIPT") sayWhy();
  }, true);
  addEventListener("unhandledrejection", sayWhy);
  setTimeout(sayWhy, SLOW_MS);
  if (isOld) sayWhy();
}

watchStart();
