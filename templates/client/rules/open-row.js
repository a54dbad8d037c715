// The row that is being typed: its letters, its gaps and its cursor.

import { cutIntoTiles } from "./word.js";

/**
 * @typedef {object} OpenRow
 * @property {string[]} letters A gap is an empty text. There is none after the last letter.
 * @property {number} cursor The tile that the next letter goes to, or one past the last tile.
 */

/** @type {OpenRow} */
export const EMPTY_ROW = { letters: [], cursor: 0 };

/**
 * Types at the cursor, or in the first gap once the cursor is past the end. Letters that do not
 * all fit are dropped together, so that œ never enters as a lone o.
 * @param {OpenRow} row
 * @param {string[]} typed
 * @param {number} length
 * @returns {OpenRow}
 */
export function typeIn(row, typed, length) {
  const isPastEnd = row.cursor >= length;
  const start = isPastEnd ? [...row.letters, ""].indexOf("") : row.cursor;
  const end = start + typed.length;
  if (end > length) return row;
  return { letters: put(row.letters, start, typed), cursor: isPastEnd ? length : end };
}

/**
 * Empties the tile at the cursor, and steps past it.
 * @param {OpenRow} row
 * @param {number} length
 * @returns {OpenRow}
 */
export function leaveGap(row, length) {
  return row.cursor < length ? typeIn(row, [""], length) : row;
}

/**
 * Erases the letter at the cursor, or else steps back and erases there.
 * @param {OpenRow} row
 * @returns {OpenRow}
 */
export function eraseIn({ letters, cursor }) {
  const place = letters[cursor] ? cursor : Math.max((cursor || letters.length) - 1, 0);
  return { letters: put(letters, place, [""]), cursor: place };
}

/**
 * @param {string[]} letters
 * @param {number} start
 * @param {string[]} typed
 */
function put(letters, start, typed) {
  const length = Math.max(letters.length, start + typed.length);
  const result = Array.from({ length }, (_, place) => typed[place - start] ?? letters[place] ?? "");
  while (result.at(-1) === "") result.pop();
  return result;
}

/**
 * The row after some characters were typed into it, or nothing if there is no room for them. What
 * may yet join the last tile is waited for: "sc" there can still become "sch".
 * @param {OpenRow} start
 * @param {string} text
 * @param {number} length
 * @param {string[]} longTiles
 * @returns {OpenRow | undefined}
 */
export function typeCharacters(start, text, length, longTiles) {
  const tiles = cutIntoTiles(text, longTiles);
  let row = start;
  for (const [index, tile] of tiles.entries()) {
    const next = typeIn(row, [tile], length);
    if (next === row) {
      const ends = tiles.slice(0, index).map((_, first) => tiles.slice(first).join(""));
      return ends.some((end) => longTiles.some((long) => long.startsWith(end))) ? row : undefined;
    }
    row = next;
  }
  return row;
}
