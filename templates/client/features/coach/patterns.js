// The colours of every guess against every answer. The search spends most of its time here and in
// shortlist.js, so both are written for speed. generator/engine/patterns.py is the reference.
//
// A pattern is the colours of one row, written as a number. It has a digit in base 3 for each tile,
// the first tile lowest: 0 absent, 1 present, 2 correct. For up to five tiles it fits in a byte,
// and the patterns of four guesses are then packed into one 32-bit integer: a "quad".
//
// A letter's mask says where a word has that letter: bit 0 is set if it is the first tile, bit 1 if
// it is the second, and so on.

import { lengthOf, lettersOf } from "../../rules/word.js";

/** @import { Choice } from "./solver.js" */

/** The most tiles whose pattern fits in a byte. */
const BYTE_TILES = 5;

/** @typedef {ReturnType<typeof createLexicon>} Lexicon */

/**
 * Gives each word a number, which is its index in `words`, and prepares to score them. The answers
 * come first, and all the words have one length.
 * @param {string[]} answers
 * @param {string[]} guesses
 * @param {string[]} blocked Words that can be scored, but are never suggested.
 */
export function createLexicon(answers, guesses, blocked) {
  const words = [...new Set([...answers, ...[...guesses, ...blocked].sort()])];
  // Arrays with an element for each word are padded to a whole number of quads.
  const stride = 4 * Math.ceil(words.length / 4);
  const suggestible = new Uint8Array(stride).fill(1, 0, words.length);
  for (const word of blocked) suggestible[words.indexOf(word)] = 0;

  /** @type {Record<string, Uint16Array>} For each letter, its mask in each word. */
  const letterMasks = {};
  words.forEach((word, number) => {
    let bit = 1;
    for (const letter of lettersOf(word)) {
      (letterMasks[letter] ??= new Uint16Array(stride))[number] |= bit;
      bit *= 2;
    }
  });

  const length = lengthOf(words[0]);
  const columns = stride / 4;
  const patterns = length > BYTE_TILES
    ? longPatterns(answers, letterMasks, length)
    : bytePatterns(answers, letterMasks, columns);
  const win = 3 ** length - 1;
  return {
    words,
    answers: [...answers.keys()],
    suggestible,
    letterMasks,
    columns,
    win,
    ...patterns,
  };
}

/**
 * Scoring for up to five tiles. A row of the table has one answer's patterns, in `columns` quads.
 * @param {string[]} answers
 * @param {Record<string, Uint16Array>} letterMasks
 * @param {number} columns
 */
function bytePatterns(answers, letterMasks, columns) {
  // The colours that a letter gets depend on no other letter. So an answer's patterns are the sum
  // of what each of its letters contributes, and `parts[answer]` lists those contributions. No sum
  // overflows its byte, so whole quads can be added.
  /** @type {Record<string, Int32Array>} */
  const contributions = {};
  const zeros = new Int32Array(columns);
  const parts = answers.map((answer, number) => {
    const added = [...new Set(lettersOf(answer))].map((letter) => {
      const inAnswer = letterMasks[letter][number];
      return contributions[letter + inAnswer] ??= quadContributions(letterMasks[letter], inAnswer);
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
   * @param {number[]} possible
   */
  function tableOf(possible) {
    possible.forEach((answer, row) =>
      addUp(table.subarray(row * columns, (row + 1) * columns), parts[answer])
    );
    return table.subarray(0, possible.length * columns);
  }

  return { patternOf, tableOf };
}

/**
 * Takes a guess's byte out of the quad that it is in.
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
 * What one letter adds to each guess's pattern, in quads, given its masks.
 * @param {Uint16Array} inGuesses
 * @param {number} inAnswer
 */
function quadContributions(inGuesses, inAnswer) {
  const byMask = contributionsByMask(inAnswer, BYTE_TILES);
  const contributions = new Uint8Array(inGuesses.length);
  for (let index = 0; index < contributions.length; index++) {
    contributions[index] = byMask[inGuesses[index]];
  }
  return new Int32Array(contributions.buffer);
}

/**
 * What one letter adds to a pattern, for each mask that it can have in the guess.
 * @param {number} inAnswer Its mask in the answer.
 * @param {number} length
 */
function contributionsByMask(inAnswer, length) {
  return new Int32Array(2 ** length).map((_, inGuess) => {
    let unused = inAnswer & ~inGuess;
    let contribution = 0;
    for (let index = 0, digit = 1; index < length; index++, digit *= 3) {
      if ((inGuess & inAnswer) >> index & 1) {
        contribution += 2 * digit;
      } else if (inGuess >> index & 1 && unused) {
        unused &= unused - 1; // Clears one bit: this copy of the letter is now matched.
        contribution += digit;
      }
    }
    return contribution;
  });
}

/** How many guesses' patterns are worked out together: few enough for the processor's cache. */
const BLOCK = 250;

/**
 * Scoring for more than five tiles, where each pattern takes a whole integer. That is slower, but
 * long words tell answers apart so well that the search seldom goes deep.
 * @param {string[]} answers
 * @param {Record<string, Uint16Array>} letterMasks For each letter, its mask in each word.
 * @param {number} length
 */
function longPatterns(answers, letterMasks, length) {
  /** @type {Int32Array[]} */
  const contributions = [];
  const parts = answers.map((answer, number) =>
    [...new Set(lettersOf(answer))].map((letter) => {
      const inAnswer = letterMasks[letter][number];
      return {
        inWords: letterMasks[letter],
        adds: contributions[inAnswer] ??= contributionsByMask(inAnswer, length),
      };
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

  /**
   * For each pattern, which call of `countGroups` last saw it. Numbering the calls saves clearing
   * this table for each one.
   */
  const lastSeen = new Int32Array(3 ** length);
  let calls = 0;

  /**
   * Counts the different patterns in a column of the table.
   * @param {Int32Array} table
   * @param {number} column
   */
  function countGroups(table, column) {
    const now = ++calls;
    let groups = 0;
    for (let index = column; index < table.length; index += BLOCK) {
      // Adds 1 for a new pattern without a slow `if`: the difference is then negative, and the
      // shift gives its sign bit.
      groups += (lastSeen[table[index]] - now) >>> 31;
      lastSeen[table[index]] = now;
    }
    return groups;
  }

  /**
   * Every allowed guess that tells something, with a lower bound for its cost, the lowest first.
   * shortlist.js explains the bound.
   * @param {number[]} possible The answers still possible.
   * @param {Uint8Array} allowed
   */
  function rank(possible, allowed) {
    /** @type {Choice[]} */
    const ranked = [];
    const couldWin = new Set(possible);
    const table = new Int32Array(possible.length * BLOCK);
    for (let first = 0; first < allowed.length; first += BLOCK) {
      const size = Math.min(BLOCK, allowed.length - first);
      table.fill(0);
      possible.forEach((answer, row) => {
        for (const part of parts[answer]) addContributions(table, row * BLOCK, part, first, size);
      });
      for (let guess = first; guess < first + size; guess++) {
        if (!allowed[guess]) continue;
        const cost = 3 * possible.length - countGroups(table, guess - first) -
          Number(couldWin.has(guess));
        if (cost < 3 * possible.length - 1) ranked.push({ guess, cost });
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
function addContributions(table, start, { inWords, adds }, first, size) {
  for (let index = 0; index < size; index++) table[start + index] += adds[inWords[first + index]];
}
