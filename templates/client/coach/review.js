// The coach's review of a finished round. docs/coach.md defines what it measures, and
// generator/engine/coach.py is the reference.

import { contradiction } from "../rules/clues.js";
import { createLexicon, WIN } from "./patterns.js";
import { WIDTH } from "./shortlist.js";
import { createSolver } from "./solver.js";

/** @import { Choice, Position } from "./solver.js" */

/**
 * @typedef {object} Question
 * @property {string[]} guesses
 * @property {string} answer
 * @property {boolean} hard
 * @property {string[]} answers
 * @property {string[]} accepted
 * @property {string[]} vulgar
 * @property {{word: string, cost: number}} opening The coach's first guess, worked out ahead.
 */

/** @typedef {ReturnType<typeof review>} Review */
/** @typedef {Review["turns"][number]} Turn */

const TOP_MARK = 99;
const GOOD_SKILL = 90;

/** Up to this many answers are named. */
const FEW_ANSWERS = 12;

/** @param {Question} question */
export function review({ guesses, answer, hard, answers, accepted, vulgar, opening }) {
  const listed = answers.includes(answer);
  const barred = [...vulgar, ...[...guesses, answer].filter((word) => !accepted.includes(word))];
  const lexicon = createLexicon(listed ? answers : [...answers, answer], accepted, barred);
  const { words, suggestible } = lexicon;
  const solver = createSolver(lexicon, hard);
  const { start } = solver;
  const target = words.indexOf(answer);
  const opener = words.indexOf(opening.word);
  const first = { guess: opener, cost: listed ? opening.cost : solver.costOf(start, opener, 1) };

  /**
   * Fewer guesses where there are many answers, so that the review stays quick.
   * @param {Position} position
   */
  function widthAt(position) {
    const count = position.answers.length;
    return position === start || count > 300 ? 1 : count > 100 ? 3 : WIDTH;
  }

  /** @param {Position} position */
  const bestAt = (position) =>
    position === start ? first : solver.best(position, widthAt(position));

  /**
   * @param {Position} position
   * @param {number} guess
   * @param {string[]} earlier
   */
  function reviewTurn(position, guess, earlier) {
    const found = bestAt(position);
    const cost = guess === found.guess
      ? found.cost
      : solver.costOf(position, guess, widthAt(position));
    const best = cost <= found.cost && suggestible[guess] ? { guess, cost } : found;
    const left = guess === target ? [] : solver.after(position, guess, target).answers;
    const skill = skillOf(position, cost, best.cost);
    const breach = contradiction(words[guess], earlier, answer) ?? null;
    return {
      guess: words[guess],
      before: position.answers.length,
      after: left.length,
      left: left.length > FEW_ANSWERS ? [] : left.map((number) => words[number]).sort(),
      skill,
      luck: luckOf(position, guess, left.length),
      best: words[best.guess],
      proven: isProven(position, best),
      groups: groupSizes(position, guess),
      bestGroups: groupSizes(position, best.guess),
      breach,
      lesson: lessonOf(position, guess, best.guess, skill, Boolean(breach)),
    };
  }

  /**
   * From a wasted try, which is 0, to the best guess found: the mean of two scales.
   * @param {Position} position
   * @param {number} cost
   * @param {number} best
   */
  function skillOf(position, cost, best) {
    if (cost <= best) return TOP_MARK;
    const onward = position === start
      ? best
      : bestAt({ ...position, tries: position.tries - 1 }).cost;
    const count = position.answers.length;
    const wasted = count + onward;
    const markUpTo = (/** @type {number} */ end) =>
      cost < end ? Math.floor(TOP_MARK * (end - cost) / (end - best)) : 0;
    return Math.floor((markUpTo(wasted) + markUpTo(Math.min(wasted, best + count))) / 2);
  }

  /**
   * The share of answers that would have left more, ties as half.
   * @param {Position} position
   * @param {number} guess
   * @param {number} left
   */
  function luckOf(position, guess, left) {
    let halves = 0;
    for (const [pattern, { answers: { length } }] of solver.split(position, guess)) {
      halves += length * (1 + Math.sign((pattern === WIN ? 0 : length) - left));
    }
    return Math.round(TOP_MARK * halves / (2 * position.answers.length));
  }

  /**
   * Whether the cost is the least that any guess could have.
   * @param {Position} position
   * @param {Choice} best
   */
  function isProven(position, best) {
    return position.tries === 1 || position.answers.length <= 2 ||
      position !== start && best.cost === solver.shortlist(position)[0].cost;
  }

  /**
   * @param {Position} position
   * @param {number} guess
   */
  function groupSizes(position, guess) {
    const groups = [...solver.split(position, guess).values()];
    return groups.map((group) => group.answers.length).sort((a, b) => b - a);
  }

  /**
   * The first lesson that applies.
   * @param {Position} position
   * @param {number} guess
   * @param {number} best
   * @param {number} skill
   * @param {boolean} breaksClue
   */
  function lessonOf(position, guess, best, skill, breaksClue) {
    const { answers, tries } = position;
    const count = answers.length;
    const won = guess === target;
    const possible = answers.includes(guess);
    const few = count <= FEW_ANSWERS;
    if (won) return count === 1 ? "only" : count === 2 ? "toss-won" : "hit";
    if (possible && count === 2) return "toss-lost";
    if (possible && tries === 1) return "last-try";
    if (skill >= GOOD_SKILL) return breaksClue ? "probe" : "strong";
    if (breaksClue) return "clue";
    if (!possible && position !== start && (few || tries === 1)) return "not-an-answer";
    if (!few && new Set(words[guess]).size < [...words[guess]].length) return "twice";
    return few && possible && !answers.includes(best) ? "trap" : "weaker";
  }

  let position = start;
  const turns = guesses.map((word, index) => {
    const guess = words.indexOf(word);
    const turn = reviewTurn(position, guess, guesses.slice(0, index));
    position = solver.after(position, guess, target);
    return turn;
  });

  /** @type {string[]} */
  const own = [];
  for (position = start; position.tries && !own.includes(answer);) {
    const { guess } = bestAt(position);
    own.push(words[guess]);
    position = solver.after(position, guess, target);
  }

  const chancy = turns.filter((turn, index) => !index || turn.before > 1);
  const skill = mean(turns.map((turn) => turn.skill));
  return { turns, skill, luck: mean(chancy.map((turn) => turn.luck)), own, listed };
}

/** @param {number[]} marks */
function mean(marks) {
  return Math.round(marks.reduce((sum, mark) => sum + mark) / marks.length);
}
