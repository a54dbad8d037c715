// The colours of every guess against every answer. A pattern is the colours of one row, written as
// a number. For up to five tiles it fits in a byte, and for speed four guesses' patterns then share
// a 32-bit integer: a "quad".
// A pattern has a digit in base 3 for each tile, the first tile lowest: 1 present, 2 correct.

import { lengthOf, lettersOf } from "../../rules/word.js";

/** @import { Choice } from "./solver.js" */

/** The most tiles whose pattern fits in a byte. */
const BYTE_TILES = 5;

/** @typedef {ReturnType<typeof createLexicon>} Lexicon */

/**
 * Numbers words of one length, answers first, and makes them ready to score.
 * @param {string[]} answers
 * @param {string[]} guesses
 * @param {string[]} barred Words that can be scored, but are never suggested.
 */
export function createLexicon(answers, guesses, barred) {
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
  const patterns = length > BYTE_TILES
    ? longPatterns(answers, places, length)
    : bytePatterns(answers, places, columns);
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
    while (added.length < BYTE_TILES) added.push(zeros);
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
  const byPlaces = sharesFor(inAnswer, BYTE_TILES);
  const shares = new Uint8Array(inGuesses.length);
  for (let index = 0; index < shares.length; index++) shares[index] = byPlaces[inGuesses[index]];
  return new Int32Array(shares.buffer);
}

/**
 * What one letter adds to a pattern, for each set of places that it can have in the guess.
 * @param {number} inAnswer Its places in the answer, as bits.
 * @param {number} length
 */
function sharesFor(inAnswer, length) {
  return new Int32Array(2 ** length).map((_, inGuess) => {
    let unused = inAnswer & ~inGuess;
    let share = 0;
    for (let index = 0, digit = 1; index < length; index++, digit *= 3) {
      if ((inGuess & inAnswer) >> index & 1) {
        share += 2 * digit;
      } else if (inGuess >> index & 1 && unused) {
        unused &= unused - 1;
        share += digit;
      }
    }
    return share;
  });
}

/** The guesses whose patterns are worked out together. Few enough for the processor's cache. */
const BLOCK = 250;

/**
 * Patterns of more than five tiles, which each take a whole integer. Long words tell answers apart
 * so well that the search needs few of them.
 * @param {string[]} answers
 * @param {Record<string, Uint16Array>} places For each letter, its places in each word as bits.
 * @param {number} length
 */
function longPatterns(answers, places, length) {
  /** @type {Int32Array[]} */
  const shares = [];
  const parts = answers.map((answer, number) =>
    [...new Set(lettersOf(answer))].map((letter) => {
      const inAnswer = places[letter][number];
      return { inWords: places[letter], adds: shares[inAnswer] ??= sharesFor(inAnswer, length) };
    })
  );

  /**
   * @param {number} guess
   * @param {number} answer
   */
  function patternOf(guess, answer) {
    let pattern = 0;
    for (const { inWords, adds } of parts[answer]) pattern += adds[inWords[guess]];
    return pattern;
  }

  /** For each pattern, the number of the last count that met it, so it is never cleared. */
  const lastSeen = new Int32Array(3 ** length);
  let counts = 0;

  /**
   * @param {Int32Array} table
   * @param {number} column
   */
  function countGroups(table, column) {
    const now = ++counts;
    let groups = 0;
    for (let index = column; index < table.length; index += BLOCK) {
      groups += (lastSeen[table[index]] - now) >>> 31;
      lastSeen[table[index]] = now;
    }
    return groups;
  }

  /**
   * Every allowed guess that tells something, the one that could cost least first.
   * @param {number[]} some The answers still possible.
   * @param {Uint8Array} allowed
   */
  function rank(some, allowed) {
    /** @type {Choice[]} */
    const ranked = [];
    const couldWin = new Set(some);
    const table = new Int32Array(some.length * BLOCK);
    for (let first = 0; first < allowed.length; first += BLOCK) {
      const size = Math.min(BLOCK, allowed.length - first);
      table.fill(0);
      some.forEach((answer, row) => {
        for (const part of parts[answer]) addShares(table, row * BLOCK, part, first, size);
      });
      for (let guess = first; guess < first + size; guess++) {
        if (!allowed[guess]) continue;
        const cost = 3 * some.length - countGroups(table, guess - first) -
          Number(couldWin.has(guess));
        if (cost < 3 * some.length - 1) ranked.push({ guess, cost });
      }
    }
    return ranked.sort((a, b) => a.cost - b.cost);
  }

  return { patternOf, rank };
}

/**
 * Adds what one letter of an answer gives to the patterns of a block of guesses.
 * @param {Int32Array} table
 * @param {number} start
 * @param {{inWords: Uint16Array, adds: Int32Array}} part
 * @param {number} first
 * @param {number} size
 */
function addShares(table, start, { inWords, adds }, first, size) {
  for (let index = 0; index < size; index++) table[start + index] += adds[inWords[first + index]];
}
