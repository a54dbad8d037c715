// A search for the guess that finds the answer in the fewest tries.
// It gives the same results as generator/engine/solver.py, which is the reference.

import { lettersOf } from "../../rules/word.js";
import { LOSS } from "./lessons.js";
import { shortlistFor, WIDTH } from "./shortlist.js";

/** @import { Lexicon } from "./patterns.js" */

/**
 * The state of a round, as in chess. Words go by their numbers in the lexicon.
 * @typedef {object} Position
 * @property {number[]} answers Those still possible, in rising order.
 * @property {number} tries Those left.
 * @property {HardModeClue[]} clues
 */

/**
 * What a guess must have in hard mode: the letter at each position whose bit is set in `greens`,
 * and at least `times` copies of it in all.
 * @typedef {[letter: string, greens: number, times: number]} HardModeClue
 */

/** @typedef {{guess: number, cost: number}} Choice The cost is the tries needed for all answers. */

/**
 * The lowest cost that is possible: one try for one answer, and two for each other.
 * @param {Position} position
 */
const leastCost = (position) => 2 * position.answers.length - 1;

/**
 * @param {Lexicon} lexicon
 * @param {boolean} hard
 * @param {number} allTries The tries of a whole round.
 */
export function createSolver(lexicon, hard, allTries) {
  /** @type {Map<string, Choice>} */
  const choices = new Map();
  /** @type {Map<string, Choice[]>} */
  const shortlists = new Map();
  const { patternOf, win } = lexicon;

  /**
   * The best guess found by searching `width` guesses at every step.
   * @param {Position} position
   * @param {number} width
   * @returns {Choice}
   */
  function best(position, width) {
    const { answers, tries, clues } = position;
    const [guess] = answers;
    const count = answers.length;
    if (tries === 0) return { guess, cost: count * LOSS };
    if (tries === 1) return { guess, cost: count + (count - 1) * LOSS };
    if (count <= 2) return { guess, cost: leastCost(position) };
    return memoize(choices, `${answers} ${clues} ${tries} ${width}`, () => {
      let found = { guess, cost: Infinity };
      for (const { guess, cost: lowerBound } of shortlist(position).slice(0, width)) {
        if (lowerBound >= found.cost) break;
        const cost = costOf(position, guess, width, found.cost);
        if (cost < found.cost) found = { guess, cost };
      }
      return found;
    });
  }

  /**
   * The cost of playing a guess. Gives up once it is sure to reach `limit`.
   * @param {Position} position
   * @param {number} guess
   * @param {number} width
   */
  function costOf(position, guess, width, limit = Infinity) {
    const groups = split(position, guess);
    groups.delete(win);
    // Begin with a lower bound for each group, and replace one after another by its real cost.
    let cost = position.answers.length;
    for (const group of groups.values()) cost += leastCost(group);
    for (const group of groups.values()) {
      if (cost >= limit) break;
      cost += best(group, width).cost - leastCost(group);
    }
    return cost;
  }

  /**
   * How many of the answers are found in time, if the search plays on from a guess.
   * @param {Position} position
   * @param {number} guess
   * @returns {number}
   */
  function wins(position, guess) {
    const groups = split(position, guess);
    let found = Number(groups.delete(win));
    for (const group of groups.values()) {
      if (group.tries) found += wins(group, best(group, WIDTH).guess);
    }
    return found;
  }

  /**
   * The position after each pattern that a guess can give.
   * @param {Position} position
   * @param {number} guess
   */
  function split({ answers, tries }, guess) {
    /** @type {Map<number, Position>} */
    const groups = new Map();
    for (const answer of answers) {
      const pattern = patternOf(guess, answer);
      memoize(groups, pattern, () => ({
        answers: [],
        tries: tries - 1,
        clues: hard ? hardModeClues(lexicon.words[guess], pattern) : [],
      })).answers.push(answer);
    }
    return groups;
  }

  /**
   * @param {Position} position
   * @param {number} guess
   * @param {number} answer
   */
  function after(position, guess, answer) {
    return /** @type {Position} */ (split(position, guess).get(patternOf(guess, answer)));
  }

  /** @param {Position} position */
  function shortlist(position) {
    const key = `${position.answers} ${position.clues}`;
    return memoize(shortlists, key, () => {
      const ranked = shortlistFor(lexicon, position);
      // The last resort is a possible answer, even one that is blocked. It is needed if no word
      // that may be suggested tells these answers apart.
      return ranked.length ? ranked : [{ guess: position.answers[0], cost: leastCost(position) }];
    });
  }

  /** @type {Position} */
  const start = { answers: lexicon.answers, tries: allTries, clues: [] };
  return { start, best, costOf, wins, split, after, shortlist };
}

/**
 * What hard mode asks for after a guess. Earlier guesses add nothing, because this one had to use
 * every letter that they found.
 * @param {string} guess
 * @param {number} pattern
 */
function hardModeClues(guess, pattern) {
  /** @type {Map<string, HardModeClue>} */
  const clues = new Map();
  for (const [index, letter] of lettersOf(guess).entries()) {
    const digit = Math.floor(pattern / 3 ** index) % 3; // 0 absent, 1 present, 2 correct.
    if (digit === 0) continue;
    const [, greens, times] = clues.get(letter) ?? [letter, 0, 0];
    const green = digit === 2 ? 1 << index : 0;
    clues.set(letter, [letter, greens | green, times + 1]);
  }
  return [...clues.values()].sort();
}

/**
 * Returns the map's value for a key, computing and storing it first if there is none.
 * @template K, V
 * @param {Map<K, V>} known
 * @param {K} key
 * @param {() => V} compute
 */
function memoize(known, key, compute) {
  let value = known.get(key);
  if (!value) known.set(key, value = compute());
  return value;
}
