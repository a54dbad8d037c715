// Written into the game page, to say why the game has not started. It has to run in browsers that
// are too old for the rest, so it uses only ES5.
// deno-lint-ignore-file no-var

function watchStart() {
  var SLOW_MS = 15000;

  /** @param {string} cause */
  function showTrouble(cause) {
    Array.prototype.forEach.call(document.querySelectorAll("[data-trouble]"), function (notice) {
      notice.hidden = notice.getAttribute("data-trouble") !== cause;
    });
  }

  var isOld = !("at" in Array.prototype && "HTMLDialogElement" in window);

  function explainIfNotStarted() {
    if (document.querySelector("main[data-ready]") && !isOld) return;
    if (isOld) showTrouble("old-browser");
    else if (location.protocol === "file:") showTrouble("from-disk");
    else if (window.origin === "null") showTrouble("in-sandbox");
    else showTrouble("not-loaded");
  }

  addEventListener("error", function (event) {
    var tag = /** @type {Element} */ (event.target).tagName;
    // An uncaught error has no tag. Of the files that fail to load, only scripts stop the game.
    if (!tag || tag === "SCRIPT") explainIfNotStarted();
  }, true);
  addEventListener("unhandledrejection", explainIfNotStarted);
  setTimeout(explainIfNotStarted, SLOW_MS);
  if (isOld) explainIfNotStarted();
}

watchStart();
