// Joins words as in "A, B and C".

import { config } from "./config.js";
import { languageOf } from "./untranslated.js";

/**
 * @param {string[]} words
 * @param {string} [key] The message that the words go into.
 * @returns {{type: "element" | "literal", value: string}[]}
 */
export function joinWords(words, key) {
  const language = languageOf(key);
  const joiners = config.formats?.[language]?.joiners;
  if (!joiners) return new Intl.ListFormat(language).formatToParts(words);
  return words.flatMap((value, index) => [
    { type: /** @type {const} */ ("literal"), value: joiners[index < words.length - 1 ? 0 : 1] },
    { type: /** @type {const} */ ("element"), value },
  ]).slice(1);
}
