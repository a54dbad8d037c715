// A player's result of a puzzle, as it goes into a link. docs/formats.md describes the code.

import { hash } from "../../../rules/hash.js";
import { decodeText, encodeText } from "../../../rules/link-code.js";
import { markOf, outcomesIn } from "../../../rules/marks.js";
import { isPlayable } from "../../../rules/round.js";
import { isSolver } from "../../../storage/puzzles.js";
import { LIMITS } from "./code.js";

/** @import { Solver } from "../../../storage/puzzles.js" */
/** @import { Puzzle } from "./code.js" */

/**
 * @typedef {object} Result
 * @property {Solver} solver
 * @property {string[][]} [guesses] For each word, if the link had room for them.
 */

const VERSION = 4;
const NAMELESS_VERSION = 3;
const MOST_TRIES = 10;

/** In place of a puzzle's code, this digit and the puzzle's id refer to a puzzle that is stored. */
const BY_ID = "0";

/**
 * What follows `#puzzle=` in a result's link. If that would be longer than `room`, it leaves out
 * the guesses, and then the puzzle itself, which its maker has anyway.
 * @param {Puzzle} puzzle
 * @param {Required<Result>} result
 * @param {number} room
 */
export function encodeResult({ id, code, entries }, { solver, guesses }, room) {
  const summary = [solver.id, solver.namedAt.toString(36), solver.marks, solver.name].join("\t");
  const misses = entries.map(({ answer }, index) =>
    guesses[index].filter((guess) => guess !== answer).join(",")
  );
  const brief = encodeText(VERSION, id, summary);
  const whole = encodeText(VERSION, id, [summary, ...misses].join("\n"));
  const longestFirst = [`${code}.${whole}`, `${code}.${brief}`];
  return longestFirst.find((value) => value.length <= room) ?? `${BY_ID}${id}.${brief}`;
}

/**
 * The puzzle's id, if a result's link has that in place of the puzzle's code.
 * @param {string} code
 */
export const referredId = (code) => code.startsWith(BY_ID) ? code.slice(1) : undefined;

/**
 * Whether a result has only guesses, which must be compared with the answers to tell how it went.
 * @param {string} code
 */
export const isNameless = (code) => code.startsWith(`${NAMELESS_VERSION}`);

/**
 * @param {{id: string, entries?: Puzzle["entries"]}} puzzle Only its id may be known.
 * @param {string} code
 * @returns {Result | undefined} Nothing, unless the code is whole and is of this puzzle.
 */
export function decodeResult({ id, entries }, code) {
  if (code.length > LIMITS.code) return;
  if (isNameless(code)) {
    const text = decodeText(NAMELESS_VERSION, id, code);
    return text !== undefined && entries ? readNameless(text, entries) : undefined;
  }

  const [summary, ...lines] = decodeText(VERSION, id, code)?.split("\n") ?? [""];
  const [solverId, namedAt, marks, name] = summary.split("\t");
  const solver = { id: solverId, name, namedAt: parseInt(namedAt, 36), marks };
  if (!isSolver(solver) || entries && marks.length !== entries.length) return;
  if (!entries || !lines.length) return { solver };

  const guesses = outcomesIn(marks).map((outcome, index) => {
    const misses = wordsIn(lines[index]);
    return outcome?.isFound ? [...misses, entries[index].answer] : misses;
  });
  // The marks are the result. Guesses that do not fit the words are only not shown.
  return arePlayable(guesses, entries) ? { solver, guesses } : { solver };
}

/**
 * Version 3 has every word's guesses, and nothing about its sender. The guesses serve as an id, so
 * that a link which comes twice is one row.
 * @param {string} text
 * @param {Puzzle["entries"]} entries
 * @returns {Result | undefined}
 */
function readNameless(text, entries) {
  const guesses = text.split("\n").map(wordsIn);
  if (guesses.length !== entries.length || !arePlayable(guesses, entries)) return;
  const marks = guesses.map((words, index) =>
    markOf({ isFound: words.includes(entries[index].answer), tries: words.length })
  );
  const id = hash(text).toString(36).padStart(7, "0");
  return { solver: { id, name: "", namedAt: 0, marks: marks.join("") }, guesses };
}

/** @param {string} [line] */
const wordsIn = (line) => line ? line.split(",") : [];

/** @type {(guesses: string[][], entries: Puzzle["entries"]) => boolean} */
const arePlayable = (guesses, entries) =>
  entries.every(({ answer }, index) =>
    isPlayable({ answers: [answer], guesses: guesses[index], tries: MOST_TRIES })
  );
