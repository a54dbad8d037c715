// Routes. A route is a round that the player can ask for, such as "today's" or "practice with two
// boards", with its address. Practice, challenges and puzzles make their routes in features/.

import { isDated } from "../rules/round.js";
import { USUAL_GAME } from "./daily-game.js";

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Ending } from "../features/shared/ending.js" */
/** @import { App } from "../main.js" */
/** @import { Details } from "../platform/loading.js" */
/** @import { Card } from "../rules/word-list.js" */
/** @import { State } from "./controller.js" */
/** @import { DailyGame } from "./daily-game.js" */
/** @import { Rounds } from "./rounds.js" */

/**
 * @typedef {object} Route
 * @property {DailyGame} dailyGame
 * @property {Kind} mode The `kind` of round that it asks for.
 * @property {string} hash Its part of the page's address.
 * @property {(rounds: Rounds, today: string) => Round | undefined} find Gives the saved round or a
 *   new one, or nothing if the round cannot be played.
 * @property {string} [noRoundKey] The message for that case, if it is not about a closed date.
 * @property {(round: Round, today: string) => boolean} [staysOpen] Whether the round stays on the
 *   board when the date changes. Otherwise `find` is asked again.
 * @property {string[]} [friendsGuesses] Shown beside the player's when the round ends.
 * @property {Card} [card] Replaces the clue and the breaks that the list has for the answer.
 * @property {string[]} [longTiles] Replaces the list's tiles of several characters.
 * @property {() => () => void} [useAlphabet] Gives the page another alphabet and keyboard than the
 *   list's, before the round is drawn. Returns the function that restores the list's.
 * @property {(round: Round) => string | false} [detail] Text for the round header.
 * @property {(app: App, details: Details) => Ending} [ending] Replaces the game's result.
 */

/**
 * @param {DailyGame} dailyGame
 * @param {Kind} mode
 * @param {string} modeAddress What follows the game's part of the address.
 * @param {Route["find"]} find
 * @returns {Route}
 */
export function routeIn(dailyGame, mode, modeAddress, find) {
  const address = [dailyGame.address, modeAddress].filter(Boolean).join("&");
  return { dailyGame, mode, hash: address && `#${address}`, find, detail: dailyGame.detail };
}

/** @param {DailyGame} dailyGame */
export const dailyRoute = (dailyGame) =>
  routeIn(dailyGame, "daily", "", (rounds, today) => rounds.daily(today));

/** Where the player starts, and where a link that cannot be opened leads. */
export const DAILY = dailyRoute(USUAL_GAME);

/**
 * @param {DailyGame} dailyGame
 * @param {string} date
 */
export const archiveRoute = (dailyGame, date) =>
  routeIn(dailyGame, "archive", `day=${date}`, (rounds, today) => rounds.archive(date, today));

/**
 * The route to a game's daily or archive round, if the address is one of those.
 * @param {DailyGame} dailyGame
 * @param {string} modeAddress What follows the game's part of the address.
 */
export function routeAt(dailyGame, modeAddress) {
  const [name, value] = modeAddress.split(/[^\w-]/);
  if (!modeAddress) return dailyRoute(dailyGame);
  if (name === "day") return archiveRoute(dailyGame, value);
}

/**
 * Whether the round on the board is today's round of its game.
 * @param {State} state
 */
export const isTodays = ({ round, today }) => isDated(round) && round.date === today;

/**
 * Where the way back leads: to today's round of the same game, and from there to the usual game.
 * @param {State} state
 */
export const wayBack = (state) => isTodays(state) ? DAILY : dailyRoute(state.route.dailyGame);
