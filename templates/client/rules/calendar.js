// Which word belongs to which date, in a list that has a calendar. The build works out the dates
// up to where the words only repeat.

import { addDays, daysBetween } from "./dates.js";

/**
 * A word is given by its place among the list's words, so that the page does not spell it out.
 * @typedef {object} PackedCalendar
 * @property {[gap: number, word: number][]} days Each with the days since the one before.
 * @property {{weekdays: number[], words: number[]} | null} then What repeats after the last of them.
 * @property {boolean} isSecret No word may be named before its day.
 */

/**
 * @param {{firstDay: string, calendar: PackedCalendar}} list
 * @param {(place: number) => string} wordAt
 */
export function createCalendar({ firstDay, calendar: { days, then, isSecret } }, wordAt) {
  let end = firstDay;
  const dates = days.map(([gap]) => end = addDays(end, gap));
  const places = new Map(dates.map((date, place) => [date, place]));
  if (!days.length) end = addDays(firstDay, -1);

  /** @param {string} date */
  const repeatsOn = (date) =>
    date > end && then?.weekdays.includes(new Date(date).getUTCDay() || 7);

  /**
   * How many dates with a word come before a date that has one.
   * @param {string} date
   */
  function placeOf(date) {
    if (!then || !repeatsOn(date)) return places.get(date);
    const since = daysBetween(end, date);
    const rest = Array.from({ length: since % 7 }, (_, back) => addDays(date, -back));
    const count = Math.floor(since / 7) * then.weekdays.length + rest.filter(repeatsOn).length;
    return days.length + count - 1;
  }

  /**
   * @param {string} date
   * @param {number} step
   */
  const repeatNear = (date, step) =>
    Array.from({ length: 7 }, (_, days) => addDays(date, step * (days + 1))).find(repeatsOn);

  /** @param {string} date */
  function wordOn(date) {
    const place = placeOf(date);
    if (place === undefined) return;
    const repeated = then?.words ?? [];
    return wordAt(days[place]?.[1] ?? repeated[(place - days.length) % repeated.length]);
  }

  return {
    wordOn,
    isSecret,
    numberOf: (/** @type {string} */ date) => (placeOf(date) ?? -1) + 1,

    /** @param {string} date */
    nextDay: (date) => dates.find((each) => each > date) ?? repeatNear(date > end ? date : end, 1),

    /** @param {string} date */
    dayBefore: (date) => repeatNear(date, -1) ?? dates.findLast((each) => each < date),

    /** @param {string} date Gives the words that have had a day before it. */
    playedBefore: (date) =>
      new Set(days.filter((_, place) => dates[place] < date).map(([, word]) => wordAt(word))),
  };
}
