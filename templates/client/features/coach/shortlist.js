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
let calls = 0;

/**
 * The most promising guesses, each with a lower bound for its cost. At best the first answer of
 * each group takes 2 tries and each other takes 3, and an answer that is the guess itself takes 1.
 * So the bound is 3 for each answer, less 1 for each group, and less 1 if the guess could win.
 * @param {Lexicon} lexicon
 * @param {Position} position
 * @returns {Choice[]}
 */
export function shortlistFor(lexicon, { answers, clues }) {
  const { columns, patternOf, suggestible } = lexicon;
  const count = answers.length;
  const isPerfect = (/** @type {number} */ guess) =>
    suggestible[guess] && new Set(answers.map((answer) => patternOf(guess, answer))).size === count;
  const perfect = count > HANDFUL ? undefined : answers.find(isPerfect);
  if (perfect !== undefined) return [{ guess: perfect, cost: 2 * count - 1 }];

  const allowed = allowedGuesses(lexicon, clues);
  // Words of more than five tiles have no quads, and patterns.js ranks them.
  if ("rank" in lexicon) return lexicon.rank(answers, allowed).slice(0, WIDTH);
  const quads = lexicon.tableOf(answers);
  /** @type {Choice[]} */
  const ranked = [];
  // At first this is the bound of a guess that tells nothing. Once the shortlist is full, it is
  // that of the last guess on it.
  let costToBeat = 3 * count - 1;
  const allowedQuads = new Int32Array(allowed.buffer);
  for (let column = 0, next = 0; column < columns; column++) {
    if (!allowedQuads[column]) continue;
    const groups = countGroups(quads, columns, column);
    // Skips four words at once if none can be the answer, and all make too few groups.
    if (4 * column > answers[count - 1] && isEachAtMost(groups, 3 * count - costToBeat)) continue;
    for (let guess = 4 * column; guess < 4 * column + 4; guess++) {
      // Guesses and answers both come in rising order, so `next` only moves forward.
      while (next < count && answers[next] < guess) next++;
      const couldWin = next < count && answers[next] === guess ? 1 : 0;
      const cost = 3 * count - byteOf(groups, guess) - couldWin;
      if (!allowed[guess] || cost >= costToBeat) continue;
      ranked.push({ guess, cost });
      ranked.sort((a, b) => a.cost - b.cost).splice(WIDTH);
      // No answer tells all the others apart, so nothing can beat another word that does.
      if (count <= HANDFUL && cost === 2 * count && !couldWin) return ranked;
      if (ranked.length === WIDTH) costToBeat = ranked[WIDTH - 1].cost;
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
  const now = ++calls;
  let groups = 0;
  for (let index = column; index < quads.length; index += columns) {
    const quad = quads[index];
    const a = quad & 255;
    const b = quad >> 8 & 255 | 256;
    const c = quad >> 16 & 255 | 512;
    const d = quad >>> 24 | 768;
    const newGroups = (seen[a] - now) >>> 31 | (seen[b] - now) >>> 31 << 8 |
      (seen[c] - now) >>> 31 << 16 | (seen[d] - now) >>> 31 << 24;
    groups = groups + newGroups | 0;
    seen[a] =
      seen[b] =
      seen[c] =
      seen[d] =
        now;
  }
  return groups;
}

/**
 * @param {number} groups Four counts, a byte each.
 * @param {number} most
 */
const isEachAtMost = (groups, most) =>
  (groups & 255) <= most && (groups >> 8 & 255) <= most && (groups >> 16 & 255) <= most &&
  groups >>> 24 <= most;

/**
 * For each word, 1 if the coach may suggest it and hard mode allows it.
 * @param {Lexicon} lexicon
 * @param {Position["clues"]} clues
 */
function allowedGuesses({ words, suggestible, letterMasks }, clues) {
  const allowed = suggestible.slice();
  for (const [letter, greens, times] of clues) {
    // For each mask that the letter can have in a word, 1 if it obeys the clue.
    const fits = new Uint8Array(2 ** lengthOf(words[0])).map((_, mask) => {
      const copies = mask.toString(2).replaceAll("0", "").length;
      return Number((mask & greens) === greens && copies >= times);
    });
    const inWords = letterMasks[letter];
    for (let guess = 0; guess < allowed.length; guess++) allowed[guess] &= fits[inWords[guess]];
  }
  return allowed;
}
