// The code that a shared result carries: its sender's name and week. docs/formats.md describes it.

import { addDays, daysBetween } from "../../rules/dates.js";
import { decodeText, encodeText } from "../../rules/link-code.js";
import { fitName } from "../../rules/name.js";

/**
 * @typedef {object} Week
 * @property {string} id The sender's, which stays when their name changes.
 * @property {string} [formerId] The id that the sender's device had before their history moved there.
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
const SHAPE = /^([a-z\d]{4})([a-z\d]{3})([\dab]{7})([^\n]+)(?:\n([^\t]*)(?:\t([a-z\d]{4}))?)?$/;
/** In place of the misses when they do not fit, if a former id follows. It is no tile's character. */
const NO_MISSES = " ";

/**
 * @param {Week} week
 * @param {string} subject The site and the list.
 * @param {string[]} tiles The list's, sorted.
 */
export function encodeWeek({ id, formerId, name, date, results, misses }, subject, tiles) {
  const day = daysBetween(FIRST_DATE, date).toString(36).padStart(3, "0");
  const text = id + day + results.map((result) => result.toString(36)).join("") + name;
  const codes = misses?.map((tile) => tiles.indexOf(tile) + FIRST_TILE);
  const ending = formerId ? `\t${formerId}` : "";
  const whole = codes && !codes.includes(FIRST_TILE - 1) &&
    encodeText(VERSION, subject, `${text}\n${String.fromCharCode(...codes)}${ending}`);
  if (whole && whole.length <= LONGEST_CODE) return whole;
  return encodeText(VERSION, subject, ending ? `${text}\n${NO_MISSES}${ending}` : text);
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
  const [, id, day, results, name, codes, formerId] = parts;
  if (name !== fitName(name)) return;
  const misses = codes?.split("").map((character) => tiles[character.charCodeAt(0) - FIRST_TILE]);
  return {
    id,
    ...formerId && { formerId },
    name,
    date: addDays(FIRST_DATE, parseInt(day, 36)),
    results: [...results].map((result) => parseInt(result, 36)),
    misses: misses?.every(Boolean) ? misses : undefined,
  };
}
