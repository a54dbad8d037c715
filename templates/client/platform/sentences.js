// Messages with a date or a list of words in them. The first guess needs none.

import { config } from "./config.js";
import { formatDate } from "./date-format.js";
import { languageOf, t } from "./messages.js";

/**
 * @param {string} key A message with the placeholder `{date}`.
 * @param {string} date
 * @param {Record<string, string | number>} [values] For its other placeholders.
 */
export function withDate(key, date, values) {
  return t(key, { ...values, date: formatDate(date, "date", key) });
}

/**
 * The parts of a list such as "a, b and c". For a language that browsers may lack, the build gives
 * two `joiners`: one for between the words, and one for before the last.
 * @template Shown
 * @param {string[]} words
 * @param {string} key The message that the words go into.
 * @param {(word: string) => Shown} show
 * @returns {(Shown | string)[]}
 */
export function joinWords(words, key, show) {
  const language = languageOf(key);
  const joiners = config.formats?.[language]?.joiners;
  if (!joiners) {
    return new Intl.ListFormat(language).formatToParts(words)
      .map(({ type, value }) => type === "element" ? show(value) : value);
  }
  const before = (/** @type {number} */ index) => joiners[index < words.length - 1 ? 0 : 1];
  return words.flatMap((word, index) => [before(index), show(word)]).slice(1);
}
