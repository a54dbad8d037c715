// Calendar dates, written YYYY-MM-DD. They belong to no time zone, and sort as text.

const DAY = 86_400_000;

/**
 * The date on the player's own calendar.
 * @param {Date} moment
 */
export function localDate(moment) {
  return dateAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return dateAt(Date.parse(date) + days * DAY);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function daysBetween(from, to) {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export function isDate(value) {
  return typeof value === "string" && !isNaN(Date.parse(value)) && addDays(value, 0) === value;
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}
