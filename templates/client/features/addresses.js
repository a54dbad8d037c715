// Opens the addresses that belong to features: those of further games, and links that players send.

import { DAILY, dailyRoute, readAddress, routeAt } from "../game/routes.js";
import { isLeftOut } from "../platform/config.js";
import { showNotice } from "../ui/notices.js";
import { activeFeatures } from "./shared/feature.js";

/** @import { DailyGame } from "../game/daily-game.js" */
/** @import { App } from "../main.js" */

/**
 * An address that none of the site's features knows opens the usual game.
 * @param {App} app
 * @param {string} address Without the `#`.
 */
export function followAddress(app, address) {
  const [gameAddress, modeAddress = ""] = address.split("&");
  const [name, value = ""] = readAddress(address);
  for (const { games = [], links = {} } of activeFeatures(app)) {
    const dailyGame = games.find((each) => each.address === gameAddress);
    if (dailyGame) return openGame(app, dailyGame, modeAddress);
    if (Object.hasOwn(links, name)) return links[name](app, value);
  }
  return app.controller.open(DAILY);
}

/**
 * @param {App} app
 * @param {DailyGame} dailyGame
 * @param {string} modeAddress Such as `practice`. It is empty for the daily round.
 */
function openGame({ controller }, dailyGame, modeAddress) {
  const route = routeAt(dailyGame, modeAddress);
  const isOpened = controller.open(route && !isLeftOut(route.mode) ? route : dailyRoute(dailyGame));
  if (!isOpened) showNotice("closed-day", { isAboutRound: true });
}
