// A word is a row of tiles. generator/engine/tiles.py is the reference.
//
// A word is kept as a string: its tiles run together, as in "crane", or, where that would be
// misread, with a separator between every two, as in "a|sz|t|a|l". So it can be split into tiles
// without its list.

/**
 * What is on each of a word's tiles, in reading order.
 * @param {string} word
 */
export const lettersOf = (word) => word.includes("|") ? word.split("|") : [...word];

/** @param {string} word */
export const lengthOf = (word) => lettersOf(word).length;

/**
 * A word's characters as they are typed, with no separators.
 * @param {string} word
 */
export const withoutSeparators = (word) => word.replaceAll("|", "");

/**
 * The word that a row of tiles makes.
 * @param {string[]} letters
 * @param {string[]} longTiles The list's tiles of several characters.
 */
export function wordOf(letters, longTiles) {
  const text = letters.join("");
  return longTiles.some((tile) => text.includes(tile)) ? letters.join("|") : text;
}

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
 * Up to 8 letters or combining marks. The second pattern is slow to set up, and seldom needed.
 * @param {unknown} tile
 */
export const isTile = (tile) =>
  typeof tile === "string" && (/^[a-zß-öø-ÿ]$/.test(tile) || /^[\p{L}\p{M}]{1,8}$/u.test(tile));

/** @param {unknown} word */
export function isWord(word) {
  const tiles = typeof word === "string" ? lettersOf(word) : [];
  return tiles.length >= 3 && tiles.length <= 12 && tiles.every(isTile);
}
