// Moves the game to a new deploy at the one moment when that costs the player nothing.

import { config } from "./config.js";
import { keepOffline } from "./offline.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function keepUpToDate(game) {
  keepOffline(config.root, () => {
    const reloadIfIdle = () => {
      const { round, route, draft } = game.state();
      const isIdle = route.mode === "daily" && !round.guesses.length && !draft.length;
      if (isIdle && !document.querySelector("dialog[open]")) location.reload();
      else setTimeout(reloadIfIdle, 500);
    };
    reloadIfIdle();
  });
}
