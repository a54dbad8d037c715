// The daily games' entries. Code that serves every game asks the entry for whatever differs.

import { t } from "../../platform/messages.js";
import { activeFeatures } from "./feature.js";

/** @import { DailyGame } from "../../game/daily-game.js" */
/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { WordList } from "../../rules/word-list.js" */
/** @import { Ending } from "./ending.js" */

/**
 * What is needed of a game only after the first guess.
 * @typedef {object} LaterParts
 * @property {(words: string[], random: () => number, list: WordList) => string[]} pickPractice
 *   Picks a word for each board, or fewer if too few of the words suit the game.
 * @property {(app: App, round: Round) => string[]} sharedRows The lines of its shared text, between
 *   the heading and the link.
 * @property {(app: App, details: Details) => Ending} ending The result of the round just ended.
 * @property {string} giveUpKey The message on the button that confirms giving up.
 */

/** @typedef {DailyGame & LaterParts} GameEntry */

/**
 * The games that this list's players can play.
 * @param {App} app
 */
export const activeGames = (app) => activeFeatures(app).flatMap(({ games }) => games ?? []);

/**
 * Also finds a game that the site leaves out. A backup may have rounds of one that it never had.
 * @param {App} app
 * @param {string} gameId
 */
export const findGame = ({ features }, gameId) =>
  features.flatMap(({ games }) => games ?? []).find(({ id }) => id === gameId);

/**
 * The entry for a round that is on the board, whose game therefore exists.
 * @param {App} app
 * @param {Round} round
 */
export const gameOf = (app, round) => /** @type {GameEntry} */ (findGame(app, round.gameId));

/**
 * A dialog's title, followed by the game's if that has one.
 * @param {string} title
 * @param {DailyGame} dailyGame
 */
export const withGameTitle = (title, { titleKey }) =>
  titleKey ? `${title} · ${t(titleKey)}` : title;
