// Guesses in a list that has no dictionary. `WordList.accepts` in the generator is the reference.

import { lengthOf } from "./tiles.js";

/**
 * Returns a test of guesses that also lets any letters pass, at some lengths.
 * @param {(word: string) => boolean} isListed
 * @param {number[]} lengths
 */
export const orAnyLetters = (isListed, lengths) => (/** @type {string} */ word) =>
  lengths.includes(lengthOf(word)) || isListed(word);
