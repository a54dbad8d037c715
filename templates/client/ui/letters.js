// How words are drawn. `Alphabet` in generator/engine/folding.py does the same for the pages.

import { config } from "../platform/config.js";
import { phrase, t } from "../platform/messages.js";
import { alphabetOfRound } from "../platform/round-alphabet.js";
import { tilesOf } from "../rules/scoring.js";
import { lettersOf } from "../rules/word.js";
import { fill, h, setText } from "./dom.js";

/** @import { Violation } from "../rules/clues.js" */

/** The alphabet of the round that is on the board. */
export const alphabet = () => alphabetOfRound(config.list);

/** @param {string} letter */
const finalForm = (letter) => alphabet().finalForms[letter] ?? letter;

/**
 * A word or letter of the list: spoken in its language, and never translated.
 * In capitals a small ß would turn into SS, so it gets its own capital.
 * @param {string} text
 */
export function word(text) {
  return h(
    "b",
    { class: "word", lang: alphabet().language, translate: "no" },
    text.replaceAll("ß", "ẞ"),
  );
}

/**
 * A word as people write it: with no separators, and with the final form of its last letter.
 * @param {string} word
 */
export function written(word) {
  const letters = lettersOf(word);
  // Anything shorter is a letter that is named by itself.
  if (letters.length > 2) letters.push(finalForm(String(letters.pop())));
  return letters.join("");
}

/**
 * @param {HTMLElement} tile
 * @param {string} letter
 * @param {boolean} isLast
 */
export function drawTile(tile, letter, isLast) {
  setText(
    tile,
    isLast && alphabet().finalForms[letter] || (alphabet().faces[letter] ?? letter),
  );
  return fill(tile, { "data-width": alphabet().widths[letter] });
}

/**
 * A guess for a screen reader: letter by letter, each with its colour.
 * @param {string} guess
 * @param {string} answer
 */
export function describeGuess(guess, answer) {
  const letters = tilesOf(guess, answer).flatMap(({ letter, colour }) => [
    " ",
    ...phrase("spoken-letter", { letter: word(letter), colour: t(colour) }),
  ]);
  return [word(written(guess)), ".", ...letters];
}

/** @param {Violation} violation */
export function describeViolation({ rule, letter, number }) {
  const values = { letter: word(letter), position: number, count: number };
  return phrase(number ? `clue-${rule}` : "clue-absent", values);
}
