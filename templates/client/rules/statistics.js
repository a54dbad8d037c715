// Statistics, derived from the saved rounds each time and never kept as counters.

import { addDays } from "./dates.js";
import { modeOf } from "./modes.js";
import { isOver, isWon } from "./round.js";

/** @import { Round } from "./round.js" */

/** @typedef {(date: string) => string | undefined} DayBefore The previous date that has a word. */

/** @type {DayBefore} */
const yesterday = (date) => addDays(date, -1);

/**
 * @param {Round[]} rounds The saved rounds of one game in one list.
 * @param {string} today
 * @param {object} [list]
 * @param {number} [list.tries] Earlier rounds may have had more.
 * @param {DayBefore} [list.dayBefore]
 * @param {string[]} [list.daysOff] Dates with a word on which a win counts, and nothing else breaks
 *   a streak.
 */
export function statistics(rounds, today, list = {}) {
  const { tries: most = 0, dayBefore = yesterday, daysOff = [] } = list;
  const daily = rounds.filter((round) => modeOf(round).isCounted);
  const wins = daily.filter(isWon).sort((a, b) => a.date < b.date ? -1 : 1);

  // For a streak, a day off that was not won is like a date with no word.
  const excused = new Set(daysOff);
  for (const { date } of wins) excused.delete(date);
  /** @type {DayBefore} */
  function countedDayBefore(date) {
    let before = dayBefore(date);
    while (before && excused.has(before)) before = dayBefore(before);
    return before;
  }
  const unexcused = daily.filter(({ date }) => !excused.has(date));

  /** @type {Map<string | undefined, number>} The length of the streak on each date won. */
  const streakOn = new Map();
  const tries = Array(Math.max(most, ...wins.map(({ guesses }) => guesses.length))).fill(0);
  for (const { date, guesses } of wins) {
    streakOn.set(date, (streakOn.get(countedDayBefore(date)) ?? 0) + 1);
    tries[guesses.length - 1]++;
  }
  return {
    played: daily.filter(isOver).length,
    won: wins.length,
    streak: streakOn.get(lastSettledDate(unexcused, today, countedDayBefore)) ?? 0,
    bestStreak: Math.max(0, ...streakOn.values()),
    tries: /** @type {number[]} */ (tries),
  };
}

/**
 * The latest date whose result can no longer change. Today is open until it is finished, and so
 * is a round begun yesterday. A player who has flown west may have finished a later date.
 * @param {Round[]} daily
 * @param {string} today
 * @param {DayBefore} dayBefore
 */
function lastSettledDate(daily, today, dayBefore) {
  function roundIn(/** @type {number} */ days) {
    const date = addDays(today, days);
    return daily.find((round) => round.date === date);
  }
  // Time zones differ by up to two dates.
  const finished = [2, 1, 0].map(roundIn).find((round) => round && isOver(round));
  if (finished) return finished.date;
  const yesterdays = roundIn(-1);
  const firstOpenDate = yesterdays && !isOver(yesterdays) ? yesterdays.date : today;
  return dayBefore(firstOpenDate);
}

/** @typedef {"won" | "lost" | "won-late" | "lost-late" | "begun" | "unplayed"} Outcome */

/**
 * How a date's round went, for the calendars.
 * @param {Round | undefined} round
 * @returns {Outcome}
 */
export function outcomeOf(round) {
  if (!round) return "unplayed";
  if (!isOver(round)) return "begun";
  const result = isWon(round) ? "won" : "lost";
  return modeOf(round).isCounted ? result : `${result}-late`;
}
