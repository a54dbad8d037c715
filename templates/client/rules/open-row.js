// The row that is being typed: its letters, its gaps and its cursor.

import { cutIntoTiles } from "./word.js";

/**
 * @typedef {object} OpenRow
 * @property {string[]} letters A gap is an empty text. There is none after the last letter.
 * @property {number} cursor The tile that the next letter goes to, or one past a full row.
 * @property {number[]} typed The tiles typed since the cursor was last moved, in that order.
 */

/** @type {OpenRow} */
export const EMPTY_ROW = { letters: [], cursor: 0, typed: [] };

/**
 * Types at the cursor, which goes on to the next gap. An empty text leaves a gap.
 * @param {OpenRow} row
 * @param {string} letter
 * @param {number} length
 * @returns {OpenRow} The same row, if it is full.
 */
export function typeIn(row, letter, length) {
  const place = row.cursor < length ? row.cursor : nextGap(row.letters, -1, length);
  if (place === length) return row;
  const letters = put(row.letters, place, letter);
  const typed = [...row.typed.filter((each) => each !== place), place];
  return { letters, cursor: nextGap(letters, place, length), typed };
}

/**
 * Takes back what was typed last. After a move of the cursor, erases the letter there or before it.
 * @param {OpenRow} row
 * @returns {OpenRow}
 */
export function eraseIn({ letters, cursor, typed }) {
  const place = typed.at(-1) ??
    (letters[cursor] ? cursor : Math.max((cursor || letters.length) - 1, 0));
  return { letters: put(letters, place, ""), cursor: place, typed: typed.slice(0, -1) };
}

/**
 * The first gap after a tile, or else the row's first. A full row gives its length.
 * @param {string[]} letters
 * @param {number} after
 * @param {number} length
 */
function nextGap(letters, after, length) {
  const places = Array.from({ length }, (_, step) => (after + 1 + step) % length);
  return places.find((place) => !letters[place]) ?? length;
}

/**
 * @param {string[]} letters
 * @param {number} place
 * @param {string} letter
 */
function put(letters, place, letter) {
  const result = Array.from(
    { length: Math.max(letters.length, place + 1) },
    (_, each) => each === place ? letter : letters[each] ?? "",
  );
  while (result.at(-1) === "") result.pop();
  return result;
}

/**
 * The row after some characters were typed into it, or nothing if there is no room for them all, so
 * that œ never enters as a lone o. What may yet join the last tile is waited for: "sc" there can still become "sch".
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
    const next = typeIn(row, tile, length);
    if (next === row) {
      const ends = tiles.slice(0, index).map((_, first) => tiles.slice(first).join(""));
      return ends.some((end) => longTiles.some((long) => long.startsWith(end))) ? row : undefined;
    }
    row = next;
  }
  return row;
}
