// Checks a guess against the clues so far. Hard mode refuses a guess that leaves out a green or
// yellow clue. The warning is stricter: it is given for any guess that cannot be the answer.

import { tilesOf } from "./scoring.js";
import { lettersOf } from "./word.js";

/**
 * A clue that a guess ignores. `number` is a position from 1 for "place" and "elsewhere", and
 * how often the letter occurs for "at-least" and "at-most".
 * @typedef {object} Violation
 * @property {"place" | "at-least" | "at-most" | "elsewhere"} rule
 * @property {string} letter
 * @property {number} number
 */

/**
 * Why hard mode refuses the guess, if it does.
 * @param {string} guess
 * @param {string[]} earlier
 * @param {string} answer
 */
export function hardModeViolation(guess, earlier, answer) {
  return [...violations(guess, earlier, answer)]
    .find(({ rule }) => rule === "place" || rule === "at-least");
}

/**
 * Why the clues rule the guess out as the answer, if they do.
 * @param {string} guess
 * @param {string[]} earlier
 * @param {string} answer
 */
export function contradiction(guess, earlier, answer) {
  return [...violations(guess, earlier, answer)].at(0);
}

/**
 * Every clue that the guess ignores, starting with the latest row, which tells most.
 * @param {string} guess
 * @param {string[]} earlier
 * @param {string} answer
 * @returns {Generator<Violation>}
 */
function* violations(guess, earlier, answer) {
  const letters = lettersOf(guess);
  const used = (/** @type {string} */ letter) => letters.filter((each) => each === letter).length;
  for (const row of [...earlier].reverse()) {
    const tiles = tilesOf(row, answer);
    /** @type {Map<string, number>} How many green or yellow tiles each letter has in this row. */
    const found = new Map();
    for (const [index, { letter, colour }] of tiles.entries()) {
      if (colour !== "absent") found.set(letter, (found.get(letter) ?? 0) + 1);
      if (colour === "correct" && letters[index] !== letter) {
        yield { rule: "place", letter, number: index + 1 };
      }
    }
    for (const [letter, number] of found) {
      if (used(letter) < number) yield { rule: "at-least", letter, number };
    }
    for (const [index, { letter, colour }] of tiles.entries()) {
      const number = found.get(letter) ?? 0;
      if (colour === "absent" && used(letter) > number) {
        yield { rule: "at-most", letter, number };
      } else if (colour !== "correct" && letters[index] === letter) {
        yield { rule: "elsewhere", letter, number: index + 1 };
      }
    }
  }
}
