// The colours of every guess against every answer. A pattern is the colours of one row, written as
// a number. For up to five tiles it fits in a byte, and for speed four guesses' patterns then share
// a 32-bit integer: a "quad". long-words.js has the patterns of more tiles.

import { WORD_LENGTH } from "../rules/scoring.js";
import { lengthOf, lettersOf } from "../rules/tiles.js";
import { sharesFor } from "./letter-shares.js";

/** @import { longPatterns } from "./long-words.js" */

/**
 * A pattern has a digit in base 3 for each tile, the first tile lowest: 1 present, 2 correct.
 * This is the win with five tiles. A lexicon's `win` is that of its own length.
 */
export const WIN = 3 ** WORD_LENGTH - 1;

/** @typedef {ReturnType<typeof createLexicon>} Lexicon */

/**
 * Numbers words of one length, answers first, and makes them ready to score.
 * @param {string[]} answers
 * @param {string[]} guesses
 * @param {string[]} barred Words that can be scored, but are never suggested.
 * @param {typeof longPatterns} [long] Needed for more than five tiles, and loaded only then.
 */
export function createLexicon(answers, guesses, barred, long) {
  const words = [...new Set([...answers, ...[...guesses, ...barred].sort()])];
  const stride = 4 * Math.ceil(words.length / 4);
  const suggestible = new Uint8Array(stride).fill(1, 0, words.length);
  for (const word of barred) suggestible[words.indexOf(word)] = 0;

  /** @type {Record<string, Uint16Array>} For each letter, its places in each word as bits. */
  const places = {};
  words.forEach((word, number) => {
    let bit = 1;
    for (const letter of lettersOf(word)) {
      (places[letter] ??= new Uint16Array(stride))[number] |= bit;
      bit *= 2;
    }
  });

  const length = lengthOf(words[0]);
  const columns = stride / 4;
  if (length > WORD_LENGTH && !long) throw new Error("Too long for a byte.");
  const patterns = long?.(answers, places, length) ?? bytePatterns(answers, places, columns);
  const win = 3 ** length - 1;
  return { words, answers: [...answers.keys()], suggestible, places, columns, win, ...patterns };
}

/**
 * @param {string[]} answers
 * @param {Record<string, Uint16Array>} places
 * @param {number} columns
 */
function bytePatterns(answers, places, columns) {
  // The colours that a letter gets depend on no other letter. So an answer's patterns are the sum
  // of what each of its letters adds. No sum outgrows its byte, so whole quads can be added.
  /** @type {Record<string, Int32Array>} */
  const shares = {};
  const zeros = new Int32Array(columns);
  const parts = answers.map((answer, number) => {
    const added = [...new Set(lettersOf(answer))].map((letter) => {
      const inAnswer = places[letter][number];
      return shares[letter + inAnswer] ??= sharesOf(places[letter], inAnswer);
    });
    while (added.length < WORD_LENGTH) added.push(zeros);
    return added;
  });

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

  return { patternOf, tableOf };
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
 * @param {Uint16Array} inGuesses
 * @param {number} inAnswer
 */
function sharesOf(inGuesses, inAnswer) {
  const byPlaces = sharesFor(inAnswer, WORD_LENGTH);
  const shares = new Uint8Array(inGuesses.length);
  for (let index = 0; index < shares.length; index++) shares[index] = byPlaces[inGuesses[index]];
  return new Int32Array(shares.buffer);
}
