// A word list as the game uses it. generator/publish/render/list_data.py writes what comes in.

import { createSchedule } from "./schedule.js";
import { lengthOf } from "./word.js";

/** @import { Edit, Pins } from "./schedule.js" */

/**
 * @typedef {object} PackedList
 * @property {string} id
 * @property {string} seed
 * @property {string} firstDay
 * @property {CodedWords} coded Every word. The answers before any edit are marked.
 * @property {number} tries
 * @property {number[]} checkedLengths At any other length, a guess need not be one of the words.
 * @property {string[]} longTiles The tiles of several characters.
 * @property {[answer: string, card: Card][]} cards
 * @property {Edit[]} edits
 * @property {Pins} pins
 * @property {string[]} banned Words of the schedule that are no longer accepted.
 */

/**
 * What is shown of an answer from the start.
 * @typedef {object} Card
 * @property {string} clue
 * @property {Record<number, string>} breaks A phrase's spaces and hyphens, by the tiles before each.
 */

/**
 * `code_words` in the same module describes this.
 * @typedef {object} CodedWords
 * @property {string} symbols
 * @property {string} codes
 * @property {number} width
 */

const FIRST_CODE = 39;

/** @typedef {ReturnType<typeof unpackList>} WordList */

/** @param {PackedList} packed */
export function unpackList(packed) {
  const { id, firstDay, coded, edits, banned, tries, checkedLengths, longTiles } = packed;
  const initial = () => wordsWhere(coded, (_, isMarked) => isMarked);
  /** @type {Set<string> | undefined} */
  let accepted;
  /** @type {string[] | undefined} */
  let answers;

  return {
    id,
    firstDay,
    banned,
    tries,
    longTiles,
    cards: new Map(packed.cards),
    wordOn: createSchedule(packed, initial),

    /** @param {string} word Is looked up without the time that `accepted` takes to make. */
    accepts(word) {
      if (!checkedLengths.includes(lengthOf(word))) return true;
      const [first, second] = word;
      const alike = wordsWhere(coded, (each) => each[0] === first && each[1] === second);
      return alike.includes(word) && !banned.includes(word);
    },

    get accepted() {
      return accepted ??= new Set(wordsWhere(coded, () => true).filter((w) => !banned.includes(w)));
    },

    get answers() {
      if (answers) return answers;
      const all = new Set(initial());
      for (const [, action, word] of edits) all[action === "add" ? "add" : "delete"](word);
      return answers = [...all].sort();
    },
  };
}

/**
 * Returns, in order, the words that pass a test. Only those are spelled out, which saves most of
 * the time. The test gets the word's characters, with an empty text for each that it is short of.
 * @param {CodedWords} coded
 * @param {(characters: string[], isMarked: boolean) => boolean} isWanted
 */
export function wordsWhere({ symbols, codes, width }, isWanted) {
  const bySymbol = ["", ...symbols];
  const characters = Array(width).fill("");
  const found = [];
  for (let start = 0, end = 0; end < codes.length; end++) {
    const role = (codes.charCodeAt(end) - FIRST_CODE) % 3;
    if (!role) continue;
    for (; start <= end; start++) {
      characters[width - 1 - end + start] =
        bySymbol[(codes.charCodeAt(start) - FIRST_CODE) / 3 | 0];
    }
    if (isWanted(characters, role > 1)) found.push(characters.join(""));
  }
  return found;
}
