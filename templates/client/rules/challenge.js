// The code in a challenge link. docs/formats.md describes it.
// It is scrambled against a glance, not encrypted: the friend's browser has to read it.

import { hash } from "./hash.js";
import { isPlayable } from "./playable.js";

/** @typedef {{answer: string, guesses: string[]}} Challenge The guesses are the sender's. */

const VERSION = "1";

/**
 * @param {string} list
 * @param {Challenge} challenge
 */
export function encodeChallenge(list, { answer, guesses }) {
  const text = [answer, ...guesses].join();
  const check = hash(`${list}:${text}`);
  const bytes = [
    ...[24, 16, 8, 0].map((shift) => check >>> shift & 255),
    ...scramble(new TextEncoder().encode(text), check),
  ];
  const base64 = btoa(String.fromCharCode(...bytes));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} list
 * @param {string} code
 * @returns {Challenge | undefined} Nothing, unless the code is exactly what was sent.
 */
export function decodeChallenge(list, code) {
  if (!/^[\w-]{9,400}$/.test(code) || code.length % 4 === 2) return;
  const base64 = code.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const check = new DataView(bytes.buffer).getUint32(0);
  const [answer, ...guesses] = new TextDecoder().decode(scramble(bytes.slice(4), check)).split(",");
  const challenge = { answer, guesses };
  if (isPlayable(challenge) && encodeChallenge(list, challenge) === code) return challenge;
}

/**
 * Its own inverse.
 * @param {Uint8Array} bytes
 * @param {number} key
 */
function scramble(bytes, key) {
  return bytes.map((byte, index) => byte ^ hash(`${key}:${index}`));
}
