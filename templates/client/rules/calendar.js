// Which word belongs to which date, in a list that has a calendar. The build lists the dates
// one by one, up to the point from which the same words repeat on the same weekdays for ever.

import { addDays, daysBetween } from "./dates.js";

/**
 * A word is given by its index among the list's words, so that the page does not spell it out.
 * @typedef {object} PackedCalendar
 * @property {[gap: number, word: number][]} days Each with the days since the one before.
 * @property {{weekdays: number[], words: number[]} | null} then What repeats after the last of
 *   them. Monday is weekday 1. Null if the list ends there.
 * @property {string[]} daysOff The days off that have a word all the same. They break no streak.
 * @property {boolean} isSecret No word may be named before its day.
 */

/**
 * @param {{firstDay: string, calendar: PackedCalendar}} list
 * @param {(index: number) => string} wordAt
 */
export function createCalendar({ firstDay, calendar }, wordAt) {
  const { days, then, daysOff, isSecret } = calendar;
  /** @type {string[]} */
  const dates = [];
  for (const [gap] of days) dates.push(addDays(dates.at(-1) ?? firstDay, gap));
  const indexes = new Map(dates.map((date, index) => [date, index]));
  const lastListed = dates.at(-1) ?? addDays(firstDay, -1);

  /** @param {string} date Whether it has a word, and comes after the listed dates. */
  const repeatsOn = (date) =>
    date > lastListed && then?.weekdays.includes(new Date(date).getUTCDay() || 7);

  /**
   * How many dates with a word come before a date that has one.
   * @param {string} date
   */
  function indexOf(date) {
    if (!then || !repeatsOn(date)) return indexes.get(date);
    const since = daysBetween(lastListed, date);
    // Each whole week since then has had a word on each weekday. The rest are counted one by one.
    const rest = Array.from({ length: since % 7 }, (_, back) => addDays(date, -back));
    const count = Math.floor(since / 7) * then.weekdays.length + rest.filter(repeatsOn).length;
    return days.length + count - 1;
  }

  /**
   * The nearest repeating date within a week after a date, or before it.
   * @param {string} date
   * @param {1 | -1} step
   */
  const repeatNear = (date, step) =>
    Array.from({ length: 7 }, (_, days) => addDays(date, step * (days + 1))).find(repeatsOn);

  /** @param {string} date */
  function wordOn(date) {
    const index = indexOf(date);
    if (index === undefined) return;
    const repeated = then?.words ?? [];
    return wordAt(days[index]?.[1] ?? repeated[(index - days.length) % repeated.length]);
  }

  return {
    wordOn,
    daysOff,
    isSecret,
    numberOf: (/** @type {string} */ date) => (indexOf(date) ?? -1) + 1,

    /** @param {string} date */
    nextDay: (date) =>
      dates.find((each) => each > date) ?? repeatNear(date > lastListed ? date : lastListed, 1),

    /** @param {string} date */
    dayBefore: (date) => repeatNear(date, -1) ?? dates.findLast((each) => each < date),

    /** @param {string} date Gives the words that have had a day before it. */
    playedBefore: (date) =>
      new Set(days.filter((_, index) => dates[index] < date).map(([, word]) => wordAt(word))),
  };
}
