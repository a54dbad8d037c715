// The few guesses that are worth searching: those that split the answers into the most groups.

import { lengthOf } from "../../rules/word.js";
import { byteOf } from "./patterns.js";

/** @import { Lexicon } from "./patterns.js" */
/** @import { Choice, Position } from "./solver.js" */

/** The most guesses that are searched in one position. */
export const WIDTH = 12;

/** With this many answers or fewer, one often tells the others apart, so that is tried first. */
const HANDFUL = 16;

/**
 * For each of a quad's four guesses and each pattern, the number of the last call of `countGroups`
 * that met it. Numbering the calls saves clearing this table for each one.
 */
const lastSeen = new Int32Array(4 * 256);
let counts = 0;

/**
 * The most promising guesses, each with the least that it could cost.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @returns {Choice[]}
 */
export function shortlistFor(lexicon, { answers, demands }) {
  const { columns, patternOf, suggestible } = lexicon;
  const count = answers.length;
  const isPerfect = (/** @type {number} */ guess) =>
    suggestible[guess] && new Set(answers.map((answer) => patternOf(guess, answer))).size === count;
  const perfect = count > HANDFUL ? undefined : answers.find(isPerfect);
  if (perfect !== undefined) return [{ guess: perfect, cost: 2 * count - 1 }];

  const allowed = allowedGuesses(lexicon, demands);
  if ("rank" in lexicon) return lexicon.rank(answers, allowed).slice(0, WIDTH);
  const quads = lexicon.tableOf(answers);
  /** @type {Choice[]} */
  const ranked = [];
  // A guess that tells nothing costs this much, and is of no use.
  let worst = 3 * count - 1;
  const allowedQuads = new Int32Array(allowed.buffer);
  for (let column = 0, next = 0; column < columns; column++) {
    if (!allowedQuads[column]) continue;
    const groups = countGroups(quads, columns, column);
    // Skips four words at once if none can be the answer, and all make too few groups.
    if (4 * column > answers[count - 1] && isEachAtMost(groups, 3 * count - worst)) continue;
    for (let guess = 4 * column; guess < 4 * column + 4; guess++) {
      while (next < count && answers[next] < guess) next++;
      const couldWin = next < count && answers[next] === guess ? 1 : 0;
      const cost = 3 * count - byteOf(groups, guess) - couldWin;
      if (!allowed[guess] || cost >= worst) continue;
      ranked.push({ guess, cost });
      ranked.sort((a, b) => a.cost - b.cost).splice(WIDTH);
      // No answer tells all the others apart, so nothing can beat another word that does.
      if (count <= HANDFUL && cost === 2 * count && !couldWin) return ranked;
      if (ranked.length === WIDTH) worst = ranked[WIDTH - 1].cost;
    }
  }
  return ranked;
}

/**
 * Counts the groups of four guesses at once, a byte each. This loop is most of the coach's time,
 * so it avoids `if`: for a pattern not yet seen, `seen - now` is negative, and its sign bit is 1.
 * @param {Int32Array} quads The patterns, four to an element.
 * @param {number} columns
 * @param {number} column
 */
function countGroups(quads, columns, column) {
  const seen = lastSeen;
  const now = ++counts;
  let groups = 0;
  for (let index = column; index < quads.length; index += columns) {
    const quad = quads[index];
    const a = quad & 255;
    const b = quad >> 8 & 255 | 256;
    const c = quad >> 16 & 255 | 512;
    const d = quad >>> 24 | 768;
    const fresh = (seen[a] - now) >>> 31 | (seen[b] - now) >>> 31 << 8 |
      (seen[c] - now) >>> 31 << 16 | (seen[d] - now) >>> 31 << 24;
    groups = groups + fresh | 0;
    seen[a] =
      seen[b] =
      seen[c] =
      seen[d] =
        now;
  }
  return groups;
}

/**
 * @param {number} groups Four counts.
 * @param {number} most
 */
const isEachAtMost = (groups, most) =>
  (groups & 255) <= most && (groups >> 8 & 255) <= most && (groups >> 16 & 255) <= most &&
  groups >>> 24 <= most;

/**
 * For each word, 1 if the coach may suggest it and hard mode allows it.
 * @param {Lexicon} lexicon
 * @param {Position["demands"]} demands
 */
function allowedGuesses({ words, suggestible, places }, demands) {
  const allowed = suggestible.slice();
  for (const [letter, greens, times] of demands) {
    const fits = new Uint8Array(2 ** lengthOf(words[0])).map((_, bits) =>
      Number((bits & greens) === greens && bits.toString(2).split("1").length > times)
    );
    const inWords = places[letter];
    for (let guess = 0; guess < allowed.length; guess++) allowed[guess] &= fits[inWords[guess]];
  }
  return allowed;
}
