import { daysBetween } from "./dates.js";

/**
 * The number of a date's puzzle, or an empty text for a date before the first one.
 * @param {string} firstDay
 * @param {string} date
 */
export function puzzleNumber(firstDay, date) {
  const number = daysBetween(firstDay, date) + 1;
  return number > 0 ? String(number) : "";
}
