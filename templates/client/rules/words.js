// Unpacks a word list. `pack_words` in generator/words/pack_for_browser.py describes the format.

import { createSchedule } from "./schedule.js";
import { WORD_LENGTH } from "./scoring.js";

/** @import { Edit, Pins } from "./schedule.js" */

/**
 * @typedef {object} PackedList
 * @property {string} id
 * @property {string} seed
 * @property {string} firstDay
 * @property {string} words
 * @property {Edit[]} edits
 * @property {Pins} [pins]
 * @property {string[]} banned Words of the schedule that are no longer accepted.
 */

/** @typedef {ReturnType<typeof unpackList>} WordList */

/** @param {PackedList} packed */
export function unpackList(packed) {
  /** @type {Set<string>} */
  const accepted = new Set();
  const initial = [];
  /** The latest word's first letter, its first two, and so on. */
  const beginnings = [""];
  /** @type {string[]} */
  let ending = [];
  for (const character of packed.words) {
    if (character !== " " && character !== "!") {
      ending.push(character);
      continue;
    }
    let length = WORD_LENGTH - ending.length;
    for (const letter of ending) {
      beginnings[length + 1] = beginnings[length] + letter;
      length++;
    }
    accepted.add(beginnings[length]);
    if (character === "!") initial.push(beginnings[length]);
    ending = [];
  }
  for (const banned of packed.banned) accepted.delete(banned);

  const answers = new Set(initial);
  for (const [, action, edited] of packed.edits) {
    answers[action === "add" ? "add" : "delete"](edited);
  }
  return {
    id: packed.id,
    firstDay: packed.firstDay,
    banned: packed.banned,
    accepted,
    answers: [...answers].sort(),
    wordOn: createSchedule(packed, initial),
  };
}
