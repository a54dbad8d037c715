// Opens the addresses that belong to features: practice, further games, and players' links.

import { dailyRoute, readAddress, routeAt } from "../game/routes.js";
import { isLeftOut } from "../platform/config.js";
import { USUAL_GAME_ID } from "../rules/round.js";
import { showNotice } from "../ui/notices.js";
import { activeFeatures } from "./shared/feature.js";
import { activeGames, findGame } from "./shared/games.js";

/** @import { App } from "../main.js" */
/** @import { GameEntry } from "./shared/games.js" */

/**
 * An address that none of the site's features knows opens the usual game.
 * @param {App} app
 * @param {string} address Without the `#`.
 */
export function followAddress(app, address) {
  const [name, value = ""] = readAddress(address);
  const { links } = activeFeatures(app).find(({ links = {} }) => Object.hasOwn(links, name)) ?? {};
  if (links) return links[name](app, value);

  const [gameAddress, modeAddress = ""] = address.split("&");
  const named = activeGames(app).find((game) => game.address === gameAddress);
  if (named) return openGame(app, named, modeAddress);
  const usual = /** @type {GameEntry} */ (findGame(app, USUAL_GAME_ID));
  return openGame(app, usual, gameAddress);
}

/**
 * @param {App} app
 * @param {GameEntry} dailyGame
 * @param {string} modeAddress Such as `practice`. It is empty for the daily round.
 */
function openGame(app, dailyGame, modeAddress) {
  const { modes } =
    activeFeatures(app).find(({ modes = {} }) => Object.hasOwn(modes, modeAddress)) ?? {};
  const wanted = modes ? modes[modeAddress](app, dailyGame) : routeAt(dailyGame, modeAddress);
  const route = wanted && !isLeftOut(wanted.mode) ? wanted : dailyRoute(dailyGame);
  if (!app.controller.open(route)) {
    showNotice(route.noRoundKey ?? "closed-day", { isAboutRound: true });
  }
}
