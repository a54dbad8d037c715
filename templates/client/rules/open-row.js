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
  const index = row.cursor < length ? row.cursor : nextGap(row.letters, -1, length);
  if (index === length) return row;
  const letters = put(row.letters, index, letter);
  const typed = [...row.typed.filter((each) => each !== index), index];
  return { letters, cursor: nextGap(letters, index, length), typed };
}

/**
 * Takes back what was typed last. After a move of the cursor, erases the letter there or before it.
 * Once nothing is left to take back, the row begins at its first tile again.
 * @param {OpenRow} row
 * @returns {OpenRow}
 */
export function eraseIn({ letters, cursor, typed }) {
  // From the first tile, "before" wraps round to the last letter.
  const before = Math.max((cursor || letters.length) - 1, 0);
  const index = typed.at(-1) ?? (letters[cursor] ? cursor : before);
  const row = { letters: put(letters, index, ""), cursor: index, typed: typed.slice(0, -1) };
  return row.letters.length || row.typed.length ? row : EMPTY_ROW;
}

/**
 * The first gap after a tile, or else the row's first. A full row gives its length.
 * @param {string[]} letters
 * @param {number} after
 * @param {number} length
 */
function nextGap(letters, after, length) {
  const indexes = Array.from({ length }, (_, step) => (after + 1 + step) % length);
  return indexes.find((index) => !letters[index]) ?? length;
}

/**
 * @param {string[]} letters
 * @param {number} index
 * @param {string} letter
 */
function put(letters, index, letter) {
  const result = Array.from(
    { length: Math.max(letters.length, index + 1) },
    (_, each) => each === index ? letter : letters[each] ?? "",
  );
  while (result.at(-1) === "") result.pop();
  return result;
}

/**
 * The row after some characters were typed into it, or nothing if there is no room for them all, so
 * that œ never enters as a lone o. Characters beyond the last tile are allowed if they may still
 * join it: in a list with the tile "sch", a final "sc" can yet become one tile.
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
      const endings = tiles.slice(0, index).map((_, first) => tiles.slice(first).join(""));
      const mayJoin = endings.some((ending) => longTiles.some((long) => long.startsWith(ending)));
      return mayJoin ? row : undefined;
    }
    row = next;
  }
  return row;
}
