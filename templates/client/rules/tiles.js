// A word is a row of tiles, and a round has a shape. generator/engine/tiles.py is the reference.
//
// A word is kept as a string: its tiles run together, as in "crane", or with a bar between every
// two where that would be misread, as in "a|sz|t|a|l". So it can be taken apart without its list.

/**
 * What is on each of a word's tiles, in reading order.
 * @param {string} word
 */
export const lettersOf = (word) => word.includes("|") ? word.split("|") : [...word];

/** @param {string} word */
export const lengthOf = (word) => lettersOf(word).length;

/**
 * Whether the first release could read a round: six tries, and five letters of one character.
 * @param {{answer: string, guesses: string[], tries?: number}} round
 */
export const fitsFormat1 = ({ answer, guesses, tries = 6 }) =>
  tries === 6 && [answer, ...guesses].every((word) => /^[^|]{5}$/u.test(word));
