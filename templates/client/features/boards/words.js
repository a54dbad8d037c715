// The words of the daily games with several boards. generator/engine/boards.py is the reference.

import { daysBetween } from "../../rules/dates.js";
import { hash } from "../../rules/hash.js";
import { lengthOf } from "../../rules/word.js";
import { wordsWhere } from "../../rules/word-list.js";

/** @import { PackedList } from "../../rules/word-list.js" */

export const BOARD_COUNTS = [2, 4];

const DAY_ZERO = "2020-01-01";

/**
 * @param {Pick<PackedList, "id" | "seed" | "coded" | "edits">} list
 * @param {(date: string) => string | undefined} wordOn The daily word.
 */
export function createBoardWords({ id, seed, coded, edits }, wordOn) {
  const initial = wordsWhere(coded, (_, isMarked) => isMarked);
  const games = BOARD_COUNTS.map((count) => {
    const prefix = `${seed}:${id}:boards${count}:`;
    const ranked = initial.map((word) => ({ word, rank: hash(prefix + word) }));
    return { count, prefix, order: ranked.sort((a, b) => a.rank - b.rank).map(({ word }) => word) };
  });

  /**
   * @param {string} date
   * @returns {Record<number, string[] | undefined>} Each game's words, by its number of boards.
   */
  function wordsOn(date) {
    const daily = wordOn(date);
    if (!daily) return {};
    /** @type {Set<string>} The words to avoid: removed ones, the day's word, and other boards'. */
    const taken = new Set();
    for (const [from, action, word] of edits) {
      if (from > date) continue;
      if (action === "remove") taken.add(word);
      else taken.delete(word);
    }
    taken.add(daily);

    return Object.fromEntries(games.map(({ count, prefix, order }) => {
      const words = Array.from({ length: count }, (_, board) => {
        // The boards take the game's words in order. If the word that is due is taken, the search
        // starts at a position that a hash picks, so as not to use up the next board's word.
        const due = daysBetween(DAY_ZERO, date) * count + board;
        const isTaken = taken.has(String(order.at(due % order.length)));
        const start = (isTaken ? hash(prefix + due) : due) % order.length;
        const word = [...order.slice(start), ...order].find((each) => !taken.has(each));
        if (word) taken.add(word);
        return word ?? [];
      }).flat();
      return [count, words.length === count ? words : undefined];
    }));
  }

  return { wordsOn, length: lengthOf(initial[0]) };
}

/**
 * Different words for a practice round, of the length that the list began with.
 * @param {string[]} words
 * @param {{count: number, length: number}} wanted
 * @param {() => number} random
 */
export function pickWords(words, { count, length }, random) {
  const left = words.filter((word) => lengthOf(word) === length);
  return Array.from({ length: count }, () => left.splice(random() * left.length, 1)).flat();
}
