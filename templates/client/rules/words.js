// A word list, unpacked. generator/words/pack.py describes the packing.

import { createSchedule } from "./schedule.js";

/** @import { Edit } from "./schedule.js" */

/**
 * @typedef {object} PackedList
 * @property {string} id
 * @property {string} seed
 * @property {string} firstDay
 * @property {string} words
 * @property {Edit[]} edits
 * @property {string[]} banned Words of the schedule that are no longer accepted.
 */

/** @typedef {ReturnType<typeof unpackList>} WordList */

/** @param {PackedList} packed */
export function unpackList(packed) {
  /** @type {Set<string>} */
  const accepted = new Set();
  const initial = [];
  let word = "";
  for (const [, ending, mark] of packed.words.matchAll(/([^ !]+)(.)/g)) {
    word = word.slice(0, Math.max(0, word.length - ending.length)) + ending;
    accepted.add(word);
    if (mark === "!") initial.push(word);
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
