// Moves the game to a new deploy at the one moment when that costs the player nothing.

import { config } from "./config.js";
import { keepOffline } from "./offline.js";

/** @import { Game, State } from "./game.js" */

const WATCH_MS = 250;

/** @param {Game} game */
export function keepUpToDate(game) {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let watch;
  keepOffline(config.root, () => {
    watch ??= setInterval(() => switchIfUntouched(game.state()), WATCH_MS);
    switchIfUntouched(game.state());
  });
}

/**
 * Each day's game gets one chance, noted in the tab's history, which outlives a reload. So
 * rubbing out a guess reloads nothing, and a host that wavers between deploys causes no loop.
 * @param {State} state
 */
function switchIfUntouched({ route, round, draft }) {
  const isAway = route.mode !== "daily" || document.querySelector("dialog[open]");
  if (isAway || history.state === round.date) return;
  history.replaceState(round.date, "");
  if (!round.guesses.length && !draft.length) location.reload();
}
