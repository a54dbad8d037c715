// A player's result of a puzzle, as it goes into a link. docs/formats.md describes the code.

import { decodeText, encodeText } from "../../../rules/link-code.js";
import { isPlayable } from "../../../rules/round.js";
import { LIMITS } from "./code.js";

/** @import { Puzzle } from "./code.js" */

const VERSION = 3;

/**
 * @param {Puzzle} puzzle
 * @param {string[][]} guesses A player's, for each word.
 */
export const encodeResult = ({ id }, guesses) => encodeText(VERSION, id, guesses.join("\n"));

/**
 * @param {Puzzle} puzzle
 * @param {string} code
 * @returns {string[][] | undefined}
 */
export function decodeResult({ id, entries }, code) {
  const lines = code.length <= LIMITS.code && decodeText(VERSION, id, code)?.split("\n");
  if (!lines || lines.length !== entries.length) return;
  const all = lines.map((line) => line ? line.split(",") : []);
  const isValid = all.every((guesses, index) =>
    isPlayable({ answers: [entries[index].answer], guesses, tries: 10 })
  );
  return isValid ? all : undefined;
}
