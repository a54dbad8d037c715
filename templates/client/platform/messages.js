// The interface's words and numbers, in the page's language.

import { config } from "./config.js";

/** @typedef {Record<string, string | Record<string, string>>} Messages By key, then by plural or by a count that has a text of its own. */

/**
 * A message as pieces to append, so that a value can be an element. `count` picks the plural.
 * @param {string} key
 * @param {Record<string, string | number | Node>} [values]
 */
export function phrase(key, values = {}) {
  const forms = config.messages[key];
  const text = typeof forms === "string" ? forms : forms[String(values.count)] ??
    forms[new Intl.PluralRules(languageOf(key)).select(Number(values.count))] ?? forms.other;
  return text.split(/\{([\w-]+)\}/).map((piece, index, pieces) => {
    const value = index % 2 ? values[piece] : piece;
    if (typeof value === "number") return formatNumber(value, {}, key);
    // An element can be in one place only, and a translation may use its placeholder twice.
    if (value instanceof Node && pieces.indexOf(piece) < index) return value.cloneNode(true);
    return (piece === "list" && fallbackOf(key)?.lists[String(value)]) || value;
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
 * A message that is not translated falls back to another language. The names, dates and numbers
 * that go into it must be in that language too.
 * @param {string} [key]
 */
function fallbackOf(key = "") {
  return config.fallbacks?.find(({ keys }) => keys.includes(key));
}

/** @param {string} [key] A message with placeholders. Without one, it is the page's language. */
export function languageOf(key) {
  return fallbackOf(key)?.language ?? config.language;
}
