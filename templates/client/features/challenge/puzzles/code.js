// A player's puzzle, and its code in a link. docs/formats.md describes the code.

import { isDate } from "../../../rules/dates.js";
import { canInflate, deflate, inflate } from "../../../rules/deflate.js";
import { fold, readFolding } from "../../../rules/folding.js";
import { hash } from "../../../rules/hash.js";
import { decodeText, encodeText, fromBase64, oneLine, toBase64 } from "../../../rules/link-code.js";
import { readPhrase } from "../../../rules/phrase.js";
import { isWord, lettersOf } from "../../../rules/word.js";

/** @import { Alphabet } from "../../../rules/phrase.js" */

/** @typedef {Alphabet & {language: string}} PuzzleAlphabet */

/**
 * @typedef {object} PuzzleWord
 * @property {string} text The word as its maker wrote it.
 * @property {string} clue
 * @property {string} answer
 * @property {Record<number, string>} breaks
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id The same whether or not the code is compressed.
 * @property {string} list The word list that it was made on, which need not be this page's.
 * @property {string} code
 * @property {string} title
 * @property {string} start The first word's date, if there is one word a day.
 * @property {PuzzleWord[]} entries
 * @property {string} language
 * @property {boolean} usesListAlphabet Otherwise it is played with its language's keyboard.
 * @property {Record<string, string>} folding What the link itself says that characters fold to.
 * @property {string[]} letters Those of the answers that the list's keyboard may lack, sorted.
 */

/**
 * Each row is a word and a clue. `language` and `folding` are empty for the list's alphabet.
 * @typedef {{title: string, start: string, rows: string[][], language?: string, folding?: string}}
 * PuzzleForm
 */

/**
 * @typedef {{fault: "none" | "many" | "letters" | "character" | "length" | "clue", text?: string}}
 * Fault
 */

export const LIMITS = { words: 50, word: 40, clue: 200, title: 60, letters: 40, code: 50_000 };

const UNCOMPRESSED = 3;
const COMPRESSED = 4;

/** A code up to this long fits in any chat, and is left so that the oldest browsers can open it. */
const SHORT_CODE = 1000;

/** The largest puzzle has under 40,000 bytes. */
const MOST_BYTES = 50_000;

/** The largest keyboard, and the extra keys that a puzzle may add to it. */
const MOST_LETTERS = 50 + LIMITS.letters;

const LANGUAGE_CODE = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/;

/**
 * Makes a puzzle with an uncompressed code.
 * @param {PuzzleForm} form
 * @param {string} list
 * @param {PuzzleAlphabet} listAlphabet
 * @returns {Puzzle | Fault}
 */
export function makePuzzle(form, list, listAlphabet) {
  const { title, start, rows, language } = form;
  if (!rows.length) return { fault: "none" };
  if (rows.length > LIMITS.words) return { fault: "many" };
  const folding = readFolding(form.folding ?? "");
  // With a language, every letter that the link does not fold is a tile of its own.
  const alphabet = language
    ? { letters: Object.values(folding).join(""), folding, longTiles: [] }
    : listAlphabet;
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
    for (const letter of language ? lettersOf(phrase.answer) : phrase.foreign) letters.add(letter);
  }
  if (letters.size > (language ? MOST_LETTERS : LIMITS.letters)) return { fault: "letters" };
  const text = textOf(form);
  const code = encodeText(UNCOMPRESSED, list, text);
  return {
    id: [hash(code), hash(text)].map((part) => part.toString(36)).join(""),
    list,
    code,
    title,
    start,
    entries,
    language: language || listAlphabet.language,
    usesListAlphabet: !language,
    folding,
    letters: [...letters].sort(),
  };
}

/**
 * Gives a form a language. It gets the part of that language's folding that its words need, so its
 * link has the same answers even if the language's alphabet is changed later.
 * @param {PuzzleForm} form
 * @param {PuzzleAlphabet} alphabet
 * @returns {PuzzleForm}
 */
export function inLanguage(form, alphabet) {
  const characters = new Set(form.rows.flatMap(([word]) => [...word]));
  const pairs = [...characters].sort().flatMap((character) => {
    const folded = fold(character, alphabet);
    return folded === undefined || folded === character.toLowerCase() ? [] : character + folded;
  });
  return { ...form, language: alphabet.language, folding: pairs.join(" ") };
}

/** @param {PuzzleForm} form */
function textOf({ title, start, rows, language, folding }) {
  const head = language ? [title, start, language, folding] : [title, start];
  return [head, ...rows].map((cells) => cells.join("\t")).join("\n");
}

/**
 * The same puzzle with a compressed code, if its code is long and this browser can compress.
 * @param {Puzzle} puzzle As `makePuzzle` made it.
 * @returns {Promise<Puzzle>}
 */
export async function compressPuzzle(puzzle) {
  const { list, code } = puzzle;
  if (code.length <= SHORT_CODE) return puzzle;
  const bytes = await deflate(`${list}\n${decodeText(UNCOMPRESSED, list, code)}`);
  return bytes ? { ...puzzle, code: COMPRESSED + toBase64(bytes) } : puzzle;
}

/**
 * Whether a code may well be whole, but is compressed and this browser cannot inflate it.
 * @param {string} code
 */
export const needsNewerBrowser = (code) => code.startsWith(`${COMPRESSED}`) && !canInflate();

/**
 * @param {string} code
 * @param {string} list
 * @param {PuzzleAlphabet} listAlphabet
 * @returns {Promise<Puzzle | undefined>} Nothing, unless the dialog could have made this text.
 */
export async function decodePuzzle(code, list, listAlphabet) {
  const text = code.length <= LIMITS.code && await textIn(code, list);
  if (!text) return;
  const [head, ...lines] = text.split("\n").map((line) => line.split("\t"));
  const [title, start = "", language = "", folding = ""] = head;
  const rows = lines.map(([word, clue = ""]) => [word, clue].map(oneLine));
  const form = { title: oneLine(title), start, language, folding, rows };
  if (title.length > LIMITS.title || start && !isDate(start)) return;
  if (language && !LANGUAGE_CODE.test(language) || textOf(form) !== text) return;
  const puzzle = makePuzzle(form, list, listAlphabet);
  return "fault" in puzzle ? undefined : { ...puzzle, code };
}

/**
 * @param {string} code
 * @param {string} list
 */
async function textIn(code, list) {
  if (!code.startsWith(`${COMPRESSED}`)) return decodeText(UNCOMPRESSED, list, code);
  const bytes = fromBase64(code.slice(1));
  const inflated = bytes && await inflate(bytes, MOST_BYTES);
  const text = inflated && "text" in inflated ? inflated.text : undefined;
  return text?.startsWith(`${list}\n`) ? text.slice(list.length + 1) : undefined;
}
