// The code in a link: a text with a checksum. docs/formats.md describes it.
// It is scrambled so that a glance does not give the word away, but not encrypted: the friend's
// browser has to read it.

import { hash } from "./hash.js";

const CHECK_BYTES = 4;

/** @param {Uint8Array | number[]} bytes */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer> | undefined} Nothing, unless it is unpadded base64url.
 */
export function fromBase64(text) {
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return;
  const characters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(characters, (character) => character.charCodeAt(0));
}

/**
 * @param {number} version
 * @param {string} subject What the code belongs to, such as a list. It opens for no other.
 * @param {string} text
 */
export function encodeText(version, subject, text) {
  const check = hash(`${subject}:${text}`);
  const checkBytes = [24, 16, 8, 0].map((shift) => check >>> shift & 255);
  return version + toBase64([...checkBytes, ...scramble(new TextEncoder().encode(text), check)]);
}

/**
 * @param {number} version
 * @param {string} subject
 * @param {string} code
 * @returns {string | undefined} Nothing, unless the code is exactly what was sent.
 */
export function decodeText(version, subject, code) {
  const bytes = fromBase64(code.slice(1));
  if (!bytes || bytes.length < CHECK_BYTES) return;
  const check = new DataView(bytes.buffer).getUint32(0);
  const text = new TextDecoder().decode(scramble(bytes.slice(CHECK_BYTES), check));
  return encodeText(version, subject, text) === code ? text : undefined;
}

/**
 * Scrambling twice with the same key gives the original bytes.
 * @param {Uint8Array} bytes
 * @param {number} key
 */
function scramble(bytes, key) {
  return bytes.map((byte, index) => byte ^ hash(`${key}:${index}`));
}

/**
 * A player's text on one line, and without the invisible marks that could change the writing
 * direction of the text around it.
 * @param {string} text
 */
export const oneLine = (text) =>
  text.normalize().replace(/[\u202a-\u202e\u2066-\u2069\ufeff\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
