// The colours of a guess's tiles, and of the keyboard's keys.

import { lettersOf } from "./word.js";

/** @typedef {"absent" | "present" | "correct"} Colour */

/** @type {Colour[]} From the worst colour to the best. */
export const COLOURS = ["absent", "present", "correct"];

/**
 * Letters in the right position are "correct". Then, from left to right, a letter is "present" if
 * the answer has a copy of it that is not yet matched. So each letter of the answer colours at most
 * one tile.
 * @param {string} guess
 * @param {string} answer
 * @returns {Colour[]}
 */
export function score(guess, answer) {
  const letters = lettersOf(guess);
  const wanted = lettersOf(answer);
  const unused = wanted.filter((letter, index) => letter !== letters[index]);
  return letters.map((letter, index) => {
    if (letter === wanted[index]) return "correct";
    if (!unused.includes(letter)) return "absent";
    unused.splice(unused.indexOf(letter), 1);
    return "present";
  });
}

/**
 * @param {string} guess
 * @param {string} answer
 * @returns {{letter: string, colour: Colour}[]}
 */
export function tilesOf(guess, answer) {
  const colours = score(guess, answer);
  return lettersOf(guess).map((letter, index) => ({ letter, colour: colours[index] }));
}

/**
 * The best colour that each guessed letter has had.
 * @param {string[]} guesses
 * @param {string} answer
 */
export function keyboardState(guesses, answer) {
  /** @type {Record<string, Colour>} */
  const keys = {};
  for (const { letter, colour } of guesses.flatMap((guess) => tilesOf(guess, answer))) {
    if (COLOURS.indexOf(colour) > COLOURS.indexOf(keys[letter])) keys[letter] = colour;
  }
  return keys;
}
