// Which word belongs to which date. generator/engine/schedule.py is the reference.

import { daysBetween } from "./dates.js";
import { fnv1a, mix } from "./hash.js";

/** @typedef {[start: string, action: "add" | "remove", word: string]} Edit */

/** @typedef {Record<string, string>} Pins The word of each date that a pin has changed. */

/**
 * @param {{id: string, seed: string, firstDay: string, edits: Edit[], pins?: Pins}} list
 * @param {() => string[]} getInitial The answers before any edit, sorted.
 * @returns {(date: string) => string}
 */
export function createSchedule({ id, seed, firstDay, edits, pins = {} }, getInitial) {
  /** @type {string[] | undefined} Not needed on a day whose round is already saved. */
  let firstOrder;

  /**
   * The first answers, sorted by their hashes. Each word's hash and index are packed into one
   * number, because a typed array sorts much faster than an array with a comparison function.
   */
  function shuffled() {
    const initial = getInitial();
    const count = initial.length;
    const start = fnv1a(`${seed}:${id}:`);
    const ranks = new Float64Array(count);
    initial.forEach((word, index) => ranks[index] = mix(fnv1a(word, start)) * count + index);
    ranks.sort();
    return initial.map((_, position) => initial[ranks[position] % count]);
  }

  return (date) => {
    if (pins[date]) return pins[date];
    let position = daysBetween(firstDay, date);
    let order = [...firstOrder ??= shuffled()];
    let pending = position < 0 ? [] : edits;
    // Goes through the cycles one by one, until it reaches the date's or has applied every edit.
    while (pending.length) {
      const positionOf = (/** @type {string} */ start) => position + daysBetween(date, start);
      const { leaving, waiting } = applyEdits(pending, order, positionOf);
      if (position < order.length) break;
      position -= order.length;
      order = order.filter((word) => !leaving.has(word));
      pending = waiting;
    }
    return /** @type {string} */ (order.at(position % order.length));
  };
}

/**
 * Changes `order`, the words of one cycle (one pass through the answers), by the edits that are
 * dated before it ends. Returns the removed words that were already played in this cycle, which
 * are dropped when it ends, and the edits that are left for a later cycle.
 * @param {Edit[]} edits
 * @param {string[]} order
 * @param {(date: string) => number} positionOf A date's index in this cycle.
 */
function applyEdits(edits, order, positionOf) {
  const leaving = new Set();
  /** @type {Edit[]} */
  const waiting = [];
  for (const edit of edits) {
    const [start, action, word] = edit;
    const index = order.indexOf(word);
    if (positionOf(start) >= order.length || waiting.some((other) => other[2] === word)) {
      waiting.push(edit);
    } else if (action === "add") {
      leaving.delete(word);
      if (index < 0) order.push(word);
    } else if (index < positionOf(start)) {
      leaving.add(word);
    } else {
      order[index] = order[order.length - 1];
      order.pop();
    }
  }
  return { leaving, waiting };
}
