// What a player can ask for, and its address. A mode that loads late makes routes of its own.

import { MODES } from "../rules/modes.js";

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Ending } from "../features/result/result.js" */
/** @import { App } from "../main.js" */
/** @import { Details } from "../platform/loading.js" */
/** @import { Card } from "../rules/word-list.js" */
/** @import { Rounds } from "./rounds.js" */

/**
 * @typedef {object} Route
 * @property {Kind} mode
 * @property {string} hash Its part of the page's address.
 * @property {(rounds: Rounds, today: string) => Round | undefined} find Nothing, if it is closed.
 * @property {string[]} [theirs] A friend's guesses, to show beside the player's at the end.
 * @property {Card} [card] In place of the list's own for the answer.
 * @property {string[]} [letters] Those that the list lacks, and that this round takes.
 * @property {(round: Round) => string | false} [detail] Stands beside the heading.
 * @property {(app: App, details: Details) => Ending} [ending] In place of the usual result.
 */

/**
 * @param {Kind} mode
 * @param {string} [value]
 */
export const hashOf = (mode, value) => `#${MODES[mode].address}${value ? `=${value}` : ""}`;

/** @type {Route} */
export const DAILY = { mode: "daily", hash: "", find: (rounds, today) => rounds.daily(today) };

/**
 * @param {string} date
 * @returns {Route}
 */
export const archiveRoute = (date) => ({
  mode: "archive",
  hash: hashOf("archive", date),
  find: (rounds, today) => rounds.archive(date, today),
});

/**
 * @param {boolean} [isNew] Replaces the last practice round.
 * @returns {Route}
 */
export const practiceRoute = (isNew) => ({
  mode: "practice",
  hash: hashOf("practice"),
  find: (rounds, today) => rounds.practice(today, isNew),
});

/**
 * An address's name, and what follows its first `=`.
 * @param {string} hash
 */
export const readAddress = (hash) => hash.slice(1).split(/=(.*)/);

/** @type {Map<string, (value: string) => Route>} By their names: those that need no more code. */
export const ROUTES = new Map([
  ["", () => DAILY],
  ["day", archiveRoute],
  ["practice", () => practiceRoute()],
]);
