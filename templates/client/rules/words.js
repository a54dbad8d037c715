// A word list as the game uses it. generator/words/pack_for_browser.py writes what comes in.

import { wordsWhere } from "./coded-words.js";
import { createSchedule } from "./schedule.js";

/** @import { CodedWords } from "./coded-words.js" */
/** @import { Edit, Pins } from "./schedule.js" */

/**
 * @typedef {object} PackedList
 * @property {string} id
 * @property {string} seed
 * @property {string} firstDay
 * @property {CodedWords} coded Every word. The answers before any edit are marked.
 * @property {number} [tries] Left out if they are the usual six.
 * @property {Edit[]} edits
 * @property {Pins} [pins]
 * @property {string[]} banned Words of the schedule that are no longer accepted.
 */

/** @typedef {ReturnType<typeof unpackList>} WordList */

/** @param {PackedList} packed */
export function unpackList(packed) {
  const { id, firstDay, coded, edits, banned, tries } = packed;
  const initial = wordsWhere(coded, (_, isMarked) => isMarked);
  /** @type {Set<string> | undefined} */
  let accepted;
  /** @type {string[] | undefined} */
  let answers;

  return {
    id,
    firstDay,
    banned,
    tries,

    /** @param {string[]} letters Become a word. unusual-rounds.js knows tiles of several characters. */
    join: (letters) => letters.join(""),

    wordOn: createSchedule(packed, initial),

    /** @param {string} word Is looked up without the time that `accepted` takes to make. */
    accepts(word) {
      const [first, second] = word;
      const alike = wordsWhere(coded, (each) => each[0] === first && each[1] === second);
      return alike.includes(word) && !banned.includes(word);
    },

    get accepted() {
      return accepted ??= new Set(wordsWhere(coded, () => true).filter((w) => !banned.includes(w)));
    },

    get answers() {
      if (answers) return answers;
      const all = new Set(initial);
      for (const [, action, word] of edits) all[action === "add" ? "add" : "delete"](word);
      return answers = [...all].sort();
    },
  };
}
