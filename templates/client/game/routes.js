// What a player can ask for, and its address. A mode that loads late makes routes of its own.

import { MODES } from "../rules/modes.js";

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Rounds } from "./rounds.js" */

/**
 * @typedef {object} Route
 * @property {Kind} mode
 * @property {string} hash Its part of the page's address.
 * @property {(rounds: Rounds, today: string) => Round | undefined} find Nothing, if it is closed.
 * @property {string[]} [theirs] A friend's guesses, to show beside the player's at the end.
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
 * The mode that an address names, and what follows its `=`.
 * @param {string} hash
 */
export function readAddress(hash) {
  const [name, value = ""] = hash.slice(1).split("=");
  const kinds = /** @type {Kind[]} */ (Object.keys(MODES));
  return { mode: kinds.find((kind) => MODES[kind].address === name) ?? "daily", value };
}

/** @type {Partial<Record<Kind, (value: string) => Route>>} The modes that need no more code. */
export const ROUTES = {
  daily: () => DAILY,
  archive: archiveRoute,
  practice: () => practiceRoute(),
};
