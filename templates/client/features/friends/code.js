// The code that a shared result carries: its sender's name and week. docs/formats.md describes it.

import { addDays, daysBetween } from "../../rules/dates.js";
import { decodeText, encodeText } from "../../rules/link-code.js";
import { fitName } from "../../rules/name.js";

/**
 * @typedef {object} Week
 * @property {string} id The sender's, which stays when their name changes.
 * @property {string} name
 * @property {string} date
 * @property {number[]} results Of the seven days that end with the date: the tries of a win,
 *   `LOST`, or 0 for no game.
 * @property {string[] | undefined} misses The tiles of that date's guesses, but for a winning one.
 *   Nothing, if the link had no room for them.
 */

export const LOST = 11;
export const DAYS = 7;
export const FRIEND_ADDRESS = "#f=";

const VERSION = 3;
const LONGEST_CODE = 100 - FRIEND_ADDRESS.length;
const FIRST_DATE = "2020-01-01";
const FIRST_TILE = 33;
const SHAPE = /^([a-z\d]{4})([a-z\d]{3})([\dab]{7})([^\n]+)(?:\n(.*))?$/s;

/**
 * @param {Week} week
 * @param {string} subject The site and the list.
 * @param {string[]} tiles The list's, sorted.
 */
export function encodeWeek({ id, name, date, results, misses }, subject, tiles) {
  const day = daysBetween(FIRST_DATE, date).toString(36).padStart(3, "0");
  const text = id + day + results.map((result) => result.toString(36)).join("") + name;
  const codes = misses?.map((tile) => tiles.indexOf(tile) + FIRST_TILE);
  const whole = codes && !codes.includes(FIRST_TILE - 1) &&
    encodeText(VERSION, subject, `${text}\n${String.fromCharCode(...codes)}`);
  return whole && whole.length <= LONGEST_CODE ? whole : encodeText(VERSION, subject, text);
}

/**
 * @param {string} code
 * @param {string} subject
 * @param {string[]} tiles
 * @returns {Week | undefined} Nothing, unless the code is exactly what was sent.
 */
export function decodeWeek(code, subject, tiles) {
  const parts = code.length <= LONGEST_CODE && decodeText(VERSION, subject, code)?.match(SHAPE);
  if (!parts) return;
  const [, id, day, results, name, codes] = parts;
  if (name !== fitName(name)) return;
  const misses = codes?.split("").map((character) => tiles[character.charCodeAt(0) - FIRST_TILE]);
  return {
    id,
    name,
    date: addDays(FIRST_DATE, parseInt(day, 36)),
    results: [...results].map((result) => parseInt(result, 36)),
    misses: misses?.every(Boolean) ? misses : undefined,
  };
}
