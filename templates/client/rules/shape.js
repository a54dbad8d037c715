// The shape of a round, and words made of tiles. tiles.js has what the first guess needs of this.

import { TRIES } from "./scoring.js";
import { lengthOf } from "./tiles.js";

/**
 * A word's characters as they are typed, with no bars.
 * @param {string} word
 */
export const plain = (word) => word.replaceAll("|", "");

/**
 * The word that a row of tiles makes.
 * @param {string[]} letters
 * @param {string[]} [longTiles] The list's tiles of several characters.
 */
export function wordOf(letters, longTiles = []) {
  const text = letters.join("");
  return longTiles.some((tile) => text.includes(tile)) ? letters.join("|") : text;
}

/**
 * A round is as long as its answer, and has six tries unless it says otherwise.
 * @param {{answer: string, tries?: number}} round
 */
export const shapeOf = ({ answer, tries = TRIES }) => ({ length: lengthOf(answer), tries });
