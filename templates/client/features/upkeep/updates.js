// Reloads the game when a new version is deployed, but only before the player has typed anything.

import { config } from "../../platform/config.js";
import { keepOffline } from "../../platform/offline.js";
import { showRedirectNotice } from "./redirect-notice.js";

/** @import { Controller, State } from "../../game/controller.js" */

const WATCH_MS = 250;

/** @param {Controller} controller */
export function keepUpToDate(controller) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let watch;
  function onOutdated() {
    watch ??= setInterval(() => switchIfUntouched(controller.state()), WATCH_MS);
    switchIfUntouched(controller.state());
  }
  keepOffline(config.root, onOutdated, showRedirectNotice);
}

/**
 * Reloads if the daily game is showing and nothing has been typed. This is tried once for each
 * day's round, and noted in `history.state`, which survives a reload. So deleting typed letters
 * causes no reload, and a host that serves old and new versions by turns causes no endless loop.
 * @param {State} state
 */
function switchIfUntouched({ route, round, row }) {
  const isAway = route.mode !== "daily" || document.querySelector("dialog[open]");
  if (isAway || history.state?.lookedOn === round.date) return;
  history.replaceState({ ...history.state, lookedOn: round.date }, "");
  if (!round.guesses.length && !row.letters.length) location.reload();
}
