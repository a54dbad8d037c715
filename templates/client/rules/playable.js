// Whether words that came from outside, in a save or a link, can be a round of the game.

import { TRIES } from "./scoring.js";

/**
 * Whether a round could have gone this way. The words are not looked up, because lists change.
 * @param {{answer: unknown, guesses: unknown}} round
 */
export function isPlayable({ answer, guesses }) {
  return Array.isArray(guesses) && guesses.length <= TRIES &&
    [answer, ...guesses].every((word) =>
      typeof word === "string" && /^[\p{L}\p{M}]{5}$/u.test(word)
    ) &&
    !guesses.slice(0, -1).includes(answer);
}
