// What a player can ask for, and its address. A mode that loads late makes routes of its own.

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Ending } from "../features/result/result.js" */
/** @import { App } from "../main.js" */
/** @import { Details } from "../platform/loading.js" */
/** @import { Card } from "../rules/word-list.js" */
/** @import { State } from "./game.js" */
/** @import { Rounds, Series } from "./rounds.js" */

/**
 * @typedef {object} Route
 * @property {Kind} mode
 * @property {string} hash Its part of the page's address.
 * @property {(rounds: Rounds, today: string) => Round | undefined} find Nothing, if it is closed.
 * @property {string[]} [theirs] A friend's guesses, to show beside the player's at the end.
 * @property {Card} [card] In place of the list's own for the answer.
 * @property {string[]} [letters] Those that the list lacks, and that this round takes.
 * @property {Series} [series] Its game, unless that is the one with one board.
 * @property {string} [base] That game's part of the address.
 * @property {(state: State) => void} [draw] Adds to the usual drawing, and takes that away after.
 * @property {string} [title] In place of the usual heading.
 * @property {(round: Round) => string | false} [detail] Stands beside the heading.
 * @property {(app: App, details: Details) => Ending} [ending] In place of the usual result.
 */

/**
 * A route in the same game as another. One that is in no series leads to the usual game.
 * @param {Partial<Route> | undefined} like
 * @param {Kind} mode
 * @param {string} part Of the address.
 * @param {Route["find"]} find
 * @returns {Route}
 */
function routeLike(like, mode, part, find) {
  const address = [like?.base, part].filter(Boolean).join("&");
  return { ...like?.series && like, mode, hash: address && `#${address}`, find };
}

/** @param {Partial<Route>} [like] */
export const dailyRoute = (like) =>
  routeLike(like, "daily", "", (rounds, today) => rounds.daily(today));

export const DAILY = dailyRoute();

/**
 * @param {string} date
 * @param {Partial<Route>} [like]
 */
export const archiveRoute = (date, like) =>
  routeLike(like, "archive", `day=${date}`, (rounds, today) => rounds.archive(date, today));

/**
 * @param {boolean} [isNew] Replaces the last practice round.
 * @param {Partial<Route>} [like]
 */
export const practiceRoute = (isNew, like) =>
  routeLike(like, "practice", "practice", (rounds, today) => rounds.practice(today, isNew));

/**
 * An address's name, and what follows its first `=`.
 * @param {string} hash
 */
export const readAddress = (hash) => hash.slice(1).split(/=(.*)/);

/** @type {Map<string, (value: string, like?: Partial<Route>) => Route>} By their names: those that need no more code. */
export const ROUTES = new Map([
  ["", (_, like) => dailyRoute(like)],
  ["day", archiveRoute],
  ["practice", (_, like) => practiceRoute(false, like)],
]);
