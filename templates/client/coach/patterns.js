// The colours of every guess against every answer, as one table of small numbers.

import { WORD_LENGTH } from "../rules/scoring.js";

/** A pattern has a digit in base 3 for each tile, the first tile lowest: 1 present, 2 correct. */
export const WIN = 3 ** WORD_LENGTH - 1;

/** @typedef {ReturnType<typeof createLexicon>} Lexicon */

/**
 * Numbers the words, answers first, and scores them all.
 * @param {string[]} answers
 * @param {string[]} guesses
 * @param {string[]} barred Words that can be scored, but are never suggested.
 */
export function createLexicon(answers, guesses, barred) {
  const words = [...new Set([...answers, ...[...guesses, ...barred].sort()])];
  const stride = 4 * Math.ceil(words.length / 4);
  const suggestible = new Uint8Array(stride).fill(1, 0, words.length);
  for (const word of barred) suggestible[words.indexOf(word)] = 0;

  /** @type {Record<string, Uint8Array>} For each letter, its places in each word as bits. */
  const places = {};
  words.forEach((word, number) => {
    let bit = 1;
    for (const letter of word) {
      (places[letter] ??= new Uint8Array(stride))[number] |= bit;
      bit *= 2;
    }
  });

  // Letters are scored apart, so an answer's row is the sum of a row for each of its letters.
  // No pattern overflows its byte, which lets one addition serve four guesses.
  const patterns = new Uint8Array(answers.length * stride);
  /** @type {Record<string, Int32Array>} */
  const shares = {};
  const zeros = new Int32Array(stride / 4);
  answers.forEach((answer, number) => {
    const row = new Int32Array(patterns.buffer, number * stride, stride / 4);
    const parts = [...new Set(answer)].map((letter) => {
      const inAnswer = places[letter][number];
      return shares[letter + inAnswer] ??= sharesOf(places[letter], inAnswer);
    });
    addUp(row, [...parts, zeros, zeros, zeros, zeros]);
  });

  return { words, answers: [...answers.keys()], suggestible, places, patterns, stride };
}

/** @param {Int32Array} sum @param {Int32Array[]} parts */
function addUp(sum, [a, b, c, d, e]) {
  for (let i = 0; i < sum.length; i++) sum[i] = a[i] + b[i] + c[i] + d[i] + e[i];
}

/**
 * What one letter adds to each guess's pattern.
 * @param {Uint8Array} inGuesses
 * @param {number} inAnswer
 */
function sharesOf(inGuesses, inAnswer) {
  const byPlaces = new Uint8Array(2 ** WORD_LENGTH).map((_, inGuess) => {
    let unused = inAnswer & ~inGuess;
    let share = 0;
    for (let index = 0; index < WORD_LENGTH; index++) {
      if ((inGuess & inAnswer) >> index & 1) {
        share += 2 * 3 ** index;
      } else if (inGuess >> index & 1 && unused) {
        unused &= unused - 1;
        share += 3 ** index;
      }
    }
    return share;
  });
  const shares = new Uint8Array(inGuesses.length);
  for (let index = 0; index < shares.length; index++) shares[index] = byPlaces[inGuesses[index]];
  return new Int32Array(shares.buffer);
}
