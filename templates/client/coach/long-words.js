// Patterns of more than five tiles. They do not fit in a byte, so they are worked out one by one.
// Long words tell answers apart so well that the search needs few of them.

import { lettersOf } from "../rules/tiles.js";
import { sharesFor } from "./letter-shares.js";

/** @import { Choice } from "./solver.js" */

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
  let now = 0;

  /**
   * Every allowed guess that tells something, the one that could cost least first.
   * @param {number[]} some The answers still possible.
   * @param {Uint8Array} allowed
   */
  function rank(some, allowed) {
    /** @type {Choice[]} */
    const ranked = [];
    for (let guess = 0; guess < allowed.length; guess++) {
      if (!allowed[guess]) continue;
      let cost = 3 * some.length;
      now++;
      for (const answer of some) {
        const pattern = patternOf(guess, answer);
        if (lastSeen[pattern] !== now) cost -= answer === guess ? 2 : 1;
        lastSeen[pattern] = now;
      }
      if (cost < 3 * some.length - 1) ranked.push({ guess, cost });
    }
    return ranked.sort((a, b) => a.cost - b.cost);
  }

  return { patternOf, rank };
}
