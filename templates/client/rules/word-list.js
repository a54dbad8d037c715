// A word list as the game uses it. generator/publish/render/list_data.py writes what comes in.

import { addDays, daysBetween } from "./dates.js";
import { createSchedule } from "./schedule.js";
import { lengthOf } from "./word.js";

/** @import { createCalendar, PackedCalendar } from "./calendar.js" */
/** @import { Edit, Pins } from "./schedule.js" */

/**
 * @typedef {object} PackedList
 * @property {string} id
 * @property {string} seed
 * @property {string} firstDay
 * @property {CodedWords} coded Every word. The first answers are marked, for `edits` to change.
 *   A secret list sends no edits, so its present answers are marked.
 * @property {number} tries
 * @property {number[]} checkedLengths At any other length, a guess need not be one of the words.
 * @property {string[]} longTiles The tiles of several characters.
 * @property {[index: number, card: Card][]} cards By the word's index in `coded`.
 * @property {Edit[]} edits
 * @property {Pins} pins
 * @property {PackedCalendar | null} calendar Without one, every date has a word.
 * @property {string[]} banned Words of the schedule that are no longer accepted.
 */

/**
 * What is shown of an answer from the start.
 * @typedef {object} Card
 * @property {string} clue
 * @property {Record<number, string>} breaks A phrase's spaces and hyphens, by the tiles before
 *   each.
 * @property {string} [article] What the answer's entry begins with, and is not typed: "el".
 * @property {string} [label] Says whose clue it is, if it is not the site's.
 * @property {boolean} [takesAnyLetters] As the round of a phrase always does.
 */

/**
 * The words, compressed. `code_words` in generator/publish/render/list_data.py describes the
 * format.
 * @typedef {object} CodedWords
 * @property {string} symbols
 * @property {string} codes
 * @property {number} width
 */

const FIRST_CODE = 39;

/** @typedef {ReturnType<typeof createCalendar>} Calendar */
/** @typedef {ReturnType<typeof unpackList>} WordList */

/**
 * @param {PackedList} packed
 * @param {typeof createCalendar} [withCalendar] It is passed in, so that only the pages of a list
 *   with a calendar have to carry that code.
 */
export function unpackList(packed, withCalendar) {
  const { id, firstDay, coded, edits, banned, tries, checkedLengths, longTiles, calendar } = packed;
  const initial = () => wordsWhere(coded, (_, isMarked) => isMarked);
  /** @type {Set<string> | undefined} */
  let accepted;
  /** @type {string[] | undefined} */
  let answers;
  /** @type {string[] | undefined} */
  let words;
  const everyWord = () => words ??= wordsWhere(coded, () => true);
  const wordAt = (/** @type {number} */ index) => everyWord()[index];

  /** @type {Pick<Calendar, "wordOn" | "numberOf" | "nextDay" | "dayBefore"> & Partial<Calendar>} */
  const dates = calendar && withCalendar ? withCalendar({ firstDay, calendar }, wordAt) : {
    wordOn: createSchedule(packed, initial),
    numberOf: (date) => Math.max(daysBetween(firstDay, date) + 1, 0),
    nextDay: (date) => addDays(date, 1),
    dayBefore: (date) => addDays(date, -1),
  };

  return {
    id,
    firstDay,
    banned,
    tries,
    longTiles,
    cards: new Map(packed.cards.map(([index, card]) => [wordAt(index), card])),
    ...dates,

    /**
     * Does not use `accepted`, because making that whole set would delay the first guess.
     * @param {string} word
     */
    accepts(word) {
      if (!checkedLengths.includes(lengthOf(word))) return true;
      const [first, second] = word;
      const alike = wordsWhere(coded, (each) => each[0] === first && each[1] === second);
      return alike.includes(word) && !banned.includes(word);
    },

    get accepted() {
      return accepted ??= new Set(everyWord().filter((word) => !banned.includes(word)));
    },

    get answers() {
      if (answers) return answers;
      const all = new Set(initial());
      for (const [, action, word] of edits) {
        if (action === "add") all.add(word);
        else all.delete(word);
      }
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
    // A code gives a character and a role: 0 inside a word, 1 at its end, 2 at a marked word's end.
    // A word has codes only for its last characters, where it differs from the word before.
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
