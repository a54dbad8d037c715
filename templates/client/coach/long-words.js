// Patterns of more than five tiles. They do not fit in a byte, so each takes a whole integer.
// Long words tell answers apart so well that the search needs few of them.

import { lettersOf } from "../rules/tiles.js";
import { sharesFor } from "./letter-shares.js";

/** @import { Choice } from "./solver.js" */

/** The guesses whose patterns are worked out together. Few enough for the processor's cache. */
const BLOCK = 250;

/**
 * @param {string[]} answers
 * @param {Record<string, Uint16Array>} places For each letter, its places in each word as bits.
 * @param {number} length
 */
export function longPatterns(answers, places, length) {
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
