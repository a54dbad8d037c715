// How letters are drawn. `Alphabet` in generator/engine/folding.py does the same for the pages.

import { config } from "../config.js";
import { lettersOf } from "../rules/tiles.js";
import { fill, setText } from "./dom.js";

/** @param {string} letter */
const finalForm = (letter) => config.list.finalForms?.[letter] ?? letter;

/**
 * A word as people write it: with no bars, and with the final form of its last letter.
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
    isLast && config.list.finalForms?.[letter] || (config.list.faces?.[letter] ?? letter),
  );
  return fill(tile, { "data-width": config.list.widths?.[letter] });
}
