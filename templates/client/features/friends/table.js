// The table of a week: each player's days, and their ranks.

import { addDays } from "../../rules/dates.js";
import { DAYS, LOST } from "./code.js";

/** @import { Week } from "./code.js" */

/**
 * The seven dates that end with one.
 * @param {string} date
 */
export const weekTo = (date) =>
  Array.from({ length: DAYS }, (_, day) => addDays(date, day + 1 - DAYS));

/**
 * A friend's result for each date, as the latest of their links tells it.
 * @param {Week[]} weeks The oldest first.
 */
export function resultsIn(weeks) {
  const told = weeks.flatMap(({ date, results }) =>
    weekTo(date).map((each, day) => /** @type {const} */ ([each, results[day]]))
  );
  return new Map(told.filter(([, result]) => result));
}

/**
 * The fewest tries first. A day that is lost or unknown counts as one more than a round has.
 * @template {{name: string, results: Map<string, number>}} Player
 * @param {Player[]} players
 * @param {string[]} dates Those of the week that have a word.
 * @param {number} tries
 */
export function ranked(players, dates, tries) {
  const cost = (/** @type {number | undefined} */ result) =>
    result && result !== LOST ? result : tries + 1;
  const rows = players.map((player) => ({
    ...player,
    total: dates.reduce((sum, date) => sum + cost(player.results.get(date)), 0),
  }));
  return rows
    .map((row) => ({ ...row, rank: rows.filter(({ total }) => total < row.total).length + 1 }))
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name));
}
