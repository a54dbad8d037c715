// Typing tiles of several characters, such as Hungarian sz, one character at a time.

import { typeIn } from "./open-row.js";

/** @import { OpenRow } from "./open-row.js" */

/**
 * Cuts characters into tiles, the longest first.
 * @param {string} text
 * @param {string[]} longTiles
 * @returns {string[]}
 */
export function cutIntoTiles(text, longTiles) {
  const longestFirst = [...longTiles].sort((a, b) => b.length - a.length);
  return text.match(new RegExp([...longestFirst, "."].join("|"), "gu")) ?? [];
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
