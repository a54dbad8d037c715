// Whether words that came from outside, in a save or a link, can be a round of the game.

import { TRIES } from "./scoring.js";
import { lengthOf, lettersOf } from "./tiles.js";

/**
 * Whether a round could have gone this way. The words are not looked up, because lists change.
 * @param {{answer: any, guesses: unknown, tries?: any}} round
 */
export function isPlayable({ answer, guesses, tries = TRIES }) {
  return Number.isInteger(tries) && tries >= 3 && tries <= 10 &&
    Array.isArray(guesses) && guesses.length <= tries &&
    [answer, ...guesses].every((word) => isWord(word) && lengthOf(word) === lengthOf(answer)) &&
    !guesses.slice(0, -1).includes(answer);
}

/**
 * Up to 8 letters or combining marks. The second pattern is slow to set up, and seldom needed.
 * @param {unknown} tile
 */
export const isTile = (tile) =>
  typeof tile === "string" && (/^[a-zß-öø-ÿ]$/.test(tile) || /^[\p{L}\p{M}]{1,8}$/u.test(tile));

/** @param {unknown} word */
function isWord(word) {
  const tiles = typeof word === "string" ? lettersOf(word) : [];
  return tiles.length >= 3 && tiles.length <= 12 && tiles.every(isTile);
}
