// From a word or a phrase as a player writes it, to its tiles. generator/engine/phrases.py does the
// same for a list's answers.

import { fold } from "./folding.js";
import { cutIntoTiles, isTile, wordOf } from "./word.js";

/** @typedef {{letters: string, folding: Record<string, string>, longTiles: string[]}} Alphabet */

const BREAK = /([\s\-‐‑–]+)/;

/**
 * Punctuation that may be written in or around a word, but is neither typed nor shown on the board.
 */
const PUNCTUATION = /[.!?¡¿'’]/;

/**
 * `foreign` are the letters that the alphabet lacks, each of which is a tile of its own.
 * @param {string} text
 * @param {Alphabet} alphabet
 * @returns {{answer: string, breaks: Record<number, string>, foreign: string[]} | undefined}
 *   Nothing, if it has a character that is no letter.
 */
export function readPhrase(text, alphabet) {
  /** @type {string[]} */
  const tiles = [];
  /** @type {Record<number, string>} */
  const breaks = {};
  for (const [index, piece] of text.normalize().split(BREAK).entries()) {
    // `split` keeps what it splits at, so every second piece is a space or a hyphen.
    if (index % 2) {
      breaks[tiles.length] = piece.trim() ? "-" : " ";
      continue;
    }
    const typed = [...piece].map((each) =>
      fold(each, alphabet) ?? (PUNCTUATION.test(each) ? "" : each.toLowerCase())
    );
    tiles.push(...cutIntoTiles(typed.join(""), alphabet.longTiles));
  }
  if (!tiles.every(isTile)) return;
  delete breaks[0];
  delete breaks[tiles.length];
  const foreign = tiles.filter((tile) => fold(tile, alphabet) === undefined);
  return { answer: wordOf(tiles, alphabet.longTiles), breaks, foreign };
}
