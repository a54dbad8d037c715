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
  /** @type {string[]} */
  const letters = [];
  for (const [, ending, mark] of packed.words.matchAll(/([^ !]+)(.)/g)) {
    const changed = [...ending];
    letters.splice(-changed.length, changed.length, ...changed);
    const word = letters.join("");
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
