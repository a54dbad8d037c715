// The code in a challenge link. docs/formats.md describes it.
// It is scrambled against a glance, not encrypted: the friend's browser has to read it.

import { hash } from "../../rules/hash.js";
import { isPlayable } from "../../rules/round.js";
import { fitsFormat1, FORMAT_1_TRIES } from "../../storage/record.js";

/** @import { Board } from "../../rules/round.js" */

/**
 * @param {string} list
 * @param {Board} challenge As the sender played it.
 */
export function encodeChallenge(list, challenge) {
  const { answer, guesses, tries } = challenge;
  const version = fitsFormat1(challenge) ? 1 : 2;
  const text = [...version > 1 ? [tries] : [], answer, ...guesses].join();
  const check = hash(`${list}:${text}`);
  const bytes = [
    ...[24, 16, 8, 0].map((shift) => check >>> shift & 255),
    ...scramble(new TextEncoder().encode(text), check),
  ];
  const base64 = btoa(String.fromCharCode(...bytes));
  return version + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} list
 * @param {string} code
 * @returns {Board | undefined} Nothing, unless the code is exactly what was sent.
 */
export function decodeChallenge(list, code) {
  if (!/^[\w-]{9,6000}$/.test(code) || code.length % 4 === 2) return;
  const base64 = code.slice(1).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const check = new DataView(bytes.buffer).getUint32(0);
  const fields = new TextDecoder().decode(scramble(bytes.slice(4), check)).split(",");
  const tries = code[0] === "1" ? FORMAT_1_TRIES : Number(fields.shift());
  const [answer, ...guesses] = fields;
  const challenge = { answer, guesses, tries };
  const isSound = isPlayable({ answers: [answer], guesses, tries });
  if (isSound && encodeChallenge(list, challenge) === code) return challenge;
}

/**
 * Its own inverse.
 * @param {Uint8Array} bytes
 * @param {number} key
 */
function scramble(bytes, key) {
  return bytes.map((byte, index) => byte ^ hash(`${key}:${index}`));
}
