// From text to a list's letters. generator/engine/folding.py is the reference.

/** @import { ListConfig } from "../platform/config.js" */

/**
 * The text as it is typed, or nothing if it has a foreign character.
 * @param {string} text
 * @param {Pick<ListConfig, "letters" | "folding">} alphabet
 */
export function fold(text, { letters, folding }) {
  const folded = [...text.normalize()].map((character) => {
    const lower = character.toLowerCase();
    return folding[character] ?? folding[lower] ?? lower;
  }).join("");
  return [...folded].every((letter) => letters.includes(letter)) ? folded : undefined;
}
