// The interface's words, dates and numbers, in the page's language.

import { config } from "./config.js";

/** @typedef {Record<string, string | Record<string, string>>} Messages By key, then by plural. */

const { language } = config;

/** @type {Messages} */
const loadedLater = {};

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
    : forms[new Intl.PluralRules(language).select(Number(values.count))] ?? forms.other;
  return text.split(/\{([\w-]+)\}/).map((piece, index) => {
    const value = index % 2 ? values[piece] : piece;
    return typeof value === "number" ? formatNumber(value) : value;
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
 */
export function formatNumber(number, options) {
  return number.toLocaleString(language, options);
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function formatDate(date, options = { dateStyle: "long" }) {
  return new Date(date).toLocaleDateString(language, {
    calendar: "gregory",
    timeZone: "UTC",
    ...options,
  });
}
