// The colours of every guess against every answer. A pattern is the colours of one row, written as
// a number that fits in a byte. For speed, four guesses' patterns share a 32-bit integer: a "quad".

import { WORD_LENGTH } from "../rules/scoring.js";

/** A pattern has a digit in base 3 for each tile, the first tile lowest: 1 present, 2 correct. */
export const WIN = 3 ** WORD_LENGTH - 1;

/** @typedef {ReturnType<typeof createLexicon>} Lexicon */

/**
 * Numbers the words, answers first, and makes them ready to score.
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

  // The colours that a letter gets depend on no other letter. So an answer's patterns are the sum
  // of what each of its letters adds. No sum outgrows its byte, so whole quads can be added.
  const columns = stride / 4;
  /** @type {Record<string, Int32Array>} */
  const shares = {};
  const zeros = new Int32Array(columns);
  const parts = answers.map((answer, number) =>
    [...answer].map((letter, index, letters) => {
      if (letters.indexOf(letter) < index) return zeros;
      const inAnswer = places[letter][number];
      return shares[letter + inAnswer] ??= sharesOf(places[letter], inAnswer);
    })
  );

  /**
   * @param {number} guess
   * @param {number} answer
   */
  function patternOf(guess, answer) {
    let quad = 0;
    for (const part of parts[answer]) quad = quad + part[guess >> 2] | 0;
    return byteOf(quad, guess);
  }

  // One buffer serves every call. Adding rows up again is quicker than keeping them all in memory.
  const table = new Int32Array(answers.length * columns);

  /**
   * A row of patterns for each of these answers. The next call overwrites it.
   * @param {number[]} some
   */
  function tableOf(some) {
    some.forEach((answer, row) =>
      addUp(table.subarray(row * columns, (row + 1) * columns), parts[answer])
    );
    return table.subarray(0, some.length * columns);
  }

  return { words, answers: [...answers.keys()], suggestible, places, columns, patternOf, tableOf };
}

/**
 * One guess's byte, out of four.
 * @param {number} quad
 * @param {number} guess
 */
export const byteOf = (quad, guess) => quad >> 8 * (guess & 3) & 255;

/**
 * @param {Int32Array} sum
 * @param {Int32Array[]} parts
 */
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
