// The interface's words, dates and numbers, in the page's language.

import { config } from "./config.js";
import { languageOf, standInFor } from "./untranslated.js";

/** @typedef {Record<string, string | Record<string, string>>} Messages By key, then by plural. */

/** @type {Messages} */
const loadedLater = {};

/** @type {Record<string, Intl.DateTimeFormat>} Making one is slow, and a calendar uses it often. */
const dateFormats = {};

/**
 * Takes in a group of messages that the page itself does not carry.
 * @param {Messages} more
 */
export function addMessages(more) {
  Object.assign(loadedLater, more);
}

/**
 * A message as pieces to append, so that a value can be an element. `count` picks the plural.
 * @param {string} key
 * @param {Record<string, string | number | Node>} [values]
 */
export function phrase(key, values = {}) {
  const forms = loadedLater[key] ?? config.messages[key];
  const text = typeof forms === "string"
    ? forms
    : forms[new Intl.PluralRules(languageOf(key)).select(Number(values.count))] ?? forms.other;
  return text.split(/\{([\w-]+)\}/).map((piece, index) => {
    const value = index % 2 ? values[piece] : piece;
    if (typeof value === "number") return formatNumber(value, {}, key);
    return (piece === "list" && standInFor(key)?.lists[String(value)]) || value;
  });
}

/**
 * A message as plain text.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values) {
  return phrase(key, values).join("");
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 * @param {string} [key] The message that the number goes into.
 */
export function formatNumber(number, options, key) {
  const language = languageOf(key);
  return number.toLocaleString(config.formats?.[language]?.numbersLike ?? language, options);
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [options]
 * @param {string} [key] The message that the date goes into.
 */
export function formatDate(date, options = { dateStyle: "long" }, key) {
  const language = languageOf(key);
  const day = new Date(date);
  const own = config.formats?.[language]?.dates[Object.entries(options).sort().join()];
  return own?.[options.weekday ? day.getUTCDay() : day.getUTCMonth()]
    .replace("{day}", `${day.getUTCDate()}`).replace("{year}", `${day.getUTCFullYear()}`) ??
    (dateFormats[language + Object.entries(options)] ??= new Intl.DateTimeFormat(language, {
      calendar: "gregory",
      timeZone: "UTC",
      ...options,
    })).format(day);
}
