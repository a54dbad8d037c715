// The code in a challenge link. docs/formats.md describes it.

import { decodeText, encodeText } from "../../rules/link-code.js";
import { isPlayable } from "../../rules/round.js";
import { fitsFormat1, FORMAT_1_TRIES } from "../../storage/save-format.js";

/** @import { Board } from "../../rules/round.js" */

const LONGEST_CODE = 6000;

/**
 * Writes version 1 wherever that fits. A friend's browser may still run an earlier release, from an
 * open tab or its offline cache. Every release refuses version 2 for a round that fits version 1,
 * and would call the link damaged and drop the challenge from its address.
 * @param {string} list
 * @param {Board} challenge As the sender played it.
 */
export function encodeChallenge(list, challenge) {
  const { answer, guesses, tries } = challenge;
  if (fitsFormat1(challenge)) return encodeText(1, list, [answer, ...guesses].join());
  return encodeText(2, list, [tries, answer, ...guesses].join());
}

/**
 * @param {string} list
 * @param {string} code
 * @returns {Board | undefined} Nothing, unless the code is exactly what was sent.
 */
export function decodeChallenge(list, code) {
  const version = code[0] === "1" ? 1 : 2;
  const fields = code.length <= LONGEST_CODE && decodeText(version, list, code)?.split(",");
  if (!fields) return;
  const tries = version > 1 ? Number(fields.shift()) : FORMAT_1_TRIES;
  const [answer, ...guesses] = fields;
  const challenge = { answer, guesses, tries };
  const isValid = isPlayable({ answers: [answer], guesses, tries });
  if (isValid && encodeChallenge(list, challenge) === code) return challenge;
}
