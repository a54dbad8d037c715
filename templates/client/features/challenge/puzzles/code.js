// A player's puzzle, as it is typed and as it goes into a link. docs/formats.md describes the code.

import { isDate } from "../../../rules/dates.js";
import { hash } from "../../../rules/hash.js";
import { decodeText, encodeText, oneLine } from "../../../rules/link-code.js";
import { readPhrase } from "../../../rules/phrase.js";
import { isWord } from "../../../rules/word.js";

/** @import { Alphabet } from "../../../rules/phrase.js" */

/**
 * @typedef {object} PuzzleWord
 * @property {string} text The word as its maker wrote it.
 * @property {string} clue
 * @property {string} answer
 * @property {Record<number, string>} breaks
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} code
 * @property {string} title
 * @property {string} start The first word's date, if there is one word a day.
 * @property {PuzzleWord[]} entries
 * @property {string[]} letters Those that need keys of their own, in alphabetical order.
 */

/**
 * Each row is a word and a clue.
 * @typedef {{title: string, start: string, rows: string[][]}} PuzzleForm
 */

/**
 * @typedef {{fault: "none" | "many" | "letters" | "character" | "length" | "clue", text?: string}}
 * Fault
 */

export const LIMITS = { words: 50, word: 40, clue: 200, title: 60, letters: 40, code: 50_000 };

const VERSION = 3;
const BEFORE_A_CLUE = /(?:[:=]|\s[-–—]\s)(.*)/;

/**
 * Reads what was typed, or pasted from a spreadsheet, which puts quotes round some cells.
 * @param {string} text
 * @param {string[]} headings What a column of clues may be called, in lower case.
 */
export function rowsIn(text, headings) {
  const unquoted = text.replace(
    /(^|\t)"((?:[^"]|"")*)"(?=\t|$)/gm,
    (_, before, cell) => before + oneLine(cell.replaceAll('""', '"')),
  );
  const rows = unquoted.split(/[\r\n]+/).filter(oneLine).flatMap((line) => {
    if (line.includes("\t")) return [line.split("\t", 2)];
    const [word, clue] = line.split(BEFORE_A_CLUE);
    if (clue !== undefined) return [[word, clue]];
    return line.split(/[,;]/).filter(oneLine).map((each) => [each, ""]);
  }).map((cells) => cells.map(oneLine));
  const hasHeadings = rows.length > 1 && headings.includes(rows[0][1].toLowerCase());
  return hasHeadings ? rows.slice(1) : rows;
}

/**
 * @param {PuzzleForm} form
 * @param {string} list
 * @param {Alphabet} alphabet
 * @returns {Puzzle | Fault}
 */
export function makePuzzle({ title, start, rows }, list, alphabet) {
  if (!rows.length) return { fault: "none" };
  if (rows.length > LIMITS.words) return { fault: "many" };
  const entries = [];
  const letters = new Set();
  for (const [text, clue] of rows) {
    const phrase = readPhrase(text, alphabet);
    if (!phrase) return { fault: "character", text };
    if (!isWord(phrase.answer) || text.length > LIMITS.word) {
      return { fault: "length", text: text || clue };
    }
    if (clue.length > LIMITS.clue) return { fault: "clue", text };
    entries.push({ text, clue, answer: phrase.answer, breaks: phrase.breaks });
    for (const letter of phrase.foreign) letters.add(letter);
  }
  if (letters.size > LIMITS.letters) return { fault: "letters" };
  const text = [[title, start], ...rows].map((cells) => cells.join("\t")).join("\n");
  const code = encodeText(VERSION, list, text);
  const id = [hash(code), hash(text)].map((part) => part.toString(36)).join("");
  return { id, code, title, start, entries, letters: [...letters].sort() };
}

/**
 * @param {string} code
 * @param {string} list
 * @param {Alphabet} alphabet
 * @returns {Puzzle | undefined} Nothing, unless the dialog could have made this very code.
 */
export function decodePuzzle(code, list, alphabet) {
  const text = code.length <= LIMITS.code && decodeText(VERSION, list, code);
  if (!text) return;
  const [[title, start], ...rows] = text.split("\n").map((line) => {
    const [first, second = ""] = line.split("\t");
    return [first, second].map(oneLine);
  });
  if (title.length > LIMITS.title || start && !isDate(start)) return;
  const puzzle = makePuzzle({ title, start, rows }, list, alphabet);
  return "code" in puzzle && puzzle.code === code ? puzzle : undefined;
}
