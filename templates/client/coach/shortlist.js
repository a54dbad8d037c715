// The few guesses that are worth searching: those that split the answers into the most groups.

import { WIN } from "./patterns.js";

/** @import { Lexicon } from "./patterns.js" */
/** @import { Choice, Position } from "./solver.js" */

/** The most guesses that are searched in one position. */
export const WIDTH = 12;

/** Among this many answers, it pays to look for a perfect guess before ranking every word. */
const HANDFUL = 16;

/** For each pattern, the last count in which it came up. It saves clearing between counts. */
const lastSeen = new Int32Array(WIN + 1);
let counts = 0;

/**
 * The most promising guesses, each with the least that it could cost.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @returns {Choice[]}
 */
export function shortlistFor(lexicon, { answers, demands }) {
  const { patterns, stride, suggestible } = lexicon;
  const rows = new Int32Array(answers).map((answer) => answer * stride);
  const count = answers.length;
  const perfect = count > HANDFUL
    ? undefined
    : answers.find((guess) => suggestible[guess] && countGroups(patterns, rows, guess) === count);
  if (perfect !== undefined) return [{ guess: perfect, cost: 2 * count - 1 }];

  const allowed = allowedGuesses(lexicon, demands);
  /** @type {Choice[]} */
  const ranked = [];
  // A guess that tells nothing costs this much, and is of no use.
  let worst = 3 * count - 1;
  for (let guess = 0, next = 0; guess < allowed.length; guess++) {
    const couldWin = next < count && answers[next] === guess ? 1 : 0;
    next += couldWin;
    if (!allowed[guess]) continue;
    const cost = 3 * count - countGroups(patterns, rows, guess) - couldWin;
    if (cost >= worst) continue;
    ranked.push({ guess, cost });
    ranked.sort((a, b) => a.cost - b.cost).splice(WIDTH);
    // With no perfect answer, nothing can beat another word that tells them all apart.
    if (count <= HANDFUL && cost === 2 * count && !couldWin) break;
    if (ranked.length === WIDTH) worst = ranked[WIDTH - 1].cost;
  }
  return ranked;
}

/** @param {Uint8Array} patterns @param {Int32Array} rows @param {number} guess */
function countGroups(patterns, rows, guess) {
  const now = ++counts;
  let groups = 0;
  for (let index = 0; index < rows.length; index++) {
    const pattern = patterns[rows[index] + guess];
    groups += (lastSeen[pattern] - now) >>> 31; // The sign bit: a branch here is far slower.
    lastSeen[pattern] = now;
  }
  return groups;
}

/** A flag for each word. @param {Lexicon} lexicon @param {Position["demands"]} demands */
function allowedGuesses({ suggestible, places }, demands) {
  const allowed = suggestible.slice();
  for (const [letter, greens, times] of demands) {
    const fits = new Uint8Array(32).map((_, bits) =>
      Number((bits & greens) === greens && bits.toString(2).split("1").length > times)
    );
    const inWords = places[letter];
    for (let guess = 0; guess < allowed.length; guess++) allowed[guess] &= fits[inWords[guess]];
  }
  return allowed;
}
