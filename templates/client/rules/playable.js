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
 * From 3 to 12 tiles, each with up to 8 letters or combining marks.
 * @param {unknown} word
 */
const isWord = (word) =>
  typeof word === "string" &&
  /^([\p{L}\p{M}]{1,8}\|){3,12}$/u.test(`${lettersOf(word).join("|")}|`);
