// Folding: from a word as it is spelled to a list's letters, such as é to e.
// generator/engine/folding.py is the reference.

/** @import { ListConfig } from "../platform/config.js" */

/**
 * The text in the list's letters, or nothing if it has a character that the list lacks.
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

/**
 * Reads a folding that is written as "áa æae": each character, followed by what it folds to.
 * @param {string} text
 * @returns {Record<string, string>}
 */
export function readFolding(text) {
  const pairs = text.split(" ").filter(Boolean)
    .map(([character, ...letters]) => [character, letters.join("")]);
  return Object.fromEntries(pairs);
}
