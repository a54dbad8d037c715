// Opens the addresses that belong to features: practice, further games, and players' links.

import { DAILY, dailyRoute, routeAt } from "../game/routes.js";
import { isLeftOut } from "../platform/config.js";
import { isRemnantOfLink, unwrap, wholeLink } from "../rules/link-reader.js";
import { USUAL_GAME_ID } from "../rules/round.js";
import { showNotice } from "../ui/notices.js";
import { activeFeatures } from "./shared/feature.js";
import { activeGames, findGame } from "./shared/games.js";
import { featureFor, linksIn } from "./shared/site-links.js";

/** @import { Route } from "../game/routes.js" */
/** @import { App } from "../main.js" */
/** @import { GameEntry } from "./shared/games.js" */

/**
 * An address that none of the site's features knows opens the usual game. If it was a link with a
 * code, the player is told, so that they do not spend the day's guesses on another word's clue.
 * @param {App} app
 * @param {string} address Without the `#`.
 */
export async function followAddress(app, address) {
  const [found] = linksIn(`#${address}`);
  const feature = found && featureFor(app, found.name);
  if (feature) {
    const isWhole = feature.isWhole?.[found.name];
    const isInDoubt = found.readings.length > 1;
    const link = isInDoubt
      ? await wholeLink(found, ({ value }) => isWhole?.(app, value))
      : undefined;
    return feature.links?.[found.name](app, link?.value ?? found.readings[0] ?? "");
  }
  if (found || isRemnantOfLink(address)) {
    app.controller.open(DAILY);
    return showNotice("unknown-link", { isAboutRound: true });
  }

  const [withoutExtras] = unwrap(address).split(/[^\w&=-]/);
  const [gameAddress, modeAddress = ""] = withoutExtras.split("&");
  // The front page finds a game in the saves, and so knows only its id.
  const named = activeGames(app).find((game) => [game.address, game.id].includes(gameAddress));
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
  if (!app.controller.open(route)) sayWhyNotOpened(route);
}

/** @param {Route} route One whose round cannot be played. */
export function sayWhyNotOpened(route) {
  showNotice(route.noRoundKey ?? "closed-day", { isAboutRound: true });
}
