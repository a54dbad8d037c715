// The coach's review of a round. docs/coach.md defines what it measures, and
// generator/engine/coach.py is the reference.

import { contradiction } from "../../rules/clues.js";
import { tilesOf } from "../../rules/scoring.js";
import { lettersOf } from "../../rules/word.js";
import { FEW_ANSWERS, GOOD_SKILL, lessonOf, meanLeft, reasonOf, TOP_MARK } from "./lessons.js";
import { createLexicon } from "./patterns.js";
import { WIDTH } from "./shortlist.js";
import { createSolver } from "./solver.js";

/** @import { Option } from "./lessons.js" */
/** @import { Choice, Position } from "./solver.js" */

/**
 * @typedef {object} Question
 * @property {string[]} guesses
 * @property {string} answer
 * @property {boolean} hard
 * @property {number} tries
 * @property {string[]} answers All the words are as long as the answer.
 * @property {string[]} accepted What the coach may suggest. Any other guess is still judged.
 * @property {string[]} vulgar
 * @property {{word: string, cost?: number}} opening The coach's first guess, worked out ahead.
 * @property {boolean} [challenge] Each guess that fits the clues then counts as a possible answer.
 */

/** @typedef {ReturnType<typeof review>} Review */
/** @typedef {Review["turns"][number]} Turn */

/** @param {Question} question */
export function review(question) {
  const { guesses, answer, hard, tries, answers, accepted, vulgar, opening, challenge } = question;
  const listed = answers.includes(answer);
  const fittingGuesses = guesses.filter((word, index) =>
    challenge && !contradiction(word, guesses.slice(0, index), answer)
  );
  const possible = [...new Set([...answers, answer, ...fittingGuesses])];
  const blocked = [...vulgar, ...[...guesses, answer].filter((word) => !accepted.includes(word))];
  const lexicon = createLexicon(possible, accepted, blocked);
  const { words, suggestible, win } = lexicon;
  const solver = createSolver(lexicon, hard, tries);
  const { start } = solver;
  const target = words.indexOf(answer);
  const opener = words.indexOf(opening.word);
  // The cost that was worked out ahead is wrong if this round has added possible answers.
  const knownCost = possible.length === answers.length ? opening.cost : undefined;
  const first = { guess: opener, cost: knownCost ?? solver.costOf(start, opener, 1) };

  /** @param {Position} position */
  const widthAt = (position) => position === start ? 1 : searchWidth(position);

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
    const player = optionOf(position, { guess, cost });
    const coach = optionOf(position, best);
    const isFirst = !earlier.length;
    const skill = Math.max(
      skillOf(position, cost, best.cost),
      // A guess that could have won was not a wasted try, however slow it was.
      Number(player.couldWin),
      // The strategy page ranks openers by the answers that they leave. An opener that does as well
      // as the coach's by that measure must not be called weak here.
      isFirst && player.left <= coach.left ? GOOD_SKILL : 0,
    );
    const violation = contradiction(words[guess], earlier, answer) ?? null;
    // Wins are counted only at full width. A narrower search loses rounds that the coach would win,
    // so its count would be too low.
    const countsWins = skill < GOOD_SKILL && searchWidth(position) === WIDTH;
    const facts = {
      count: position.answers.length,
      isFirst,
      isLast: position.tries === 1,
      won: guess === target,
      breaksClue: Boolean(violation),
      explores: explores(words[guess], earlier, answer),
      skill,
      player,
      coach,
      wins: countsWins ? [guess, best.guess].map((each) => solver.wins(position, each)) : null,
    };
    const reason = reasonOf(facts);
    return {
      guess: words[guess],
      before: position.answers.length,
      after: left.length,
      left: left.length > FEW_ANSWERS ? [] : left.map((number) => words[number]).sort(),
      skill,
      luck: luckOf(position, guess, left.length),
      best: words[best.guess],
      proven: isProven(position, best),
      groups: player.groups,
      bestGroups: coach.groups,
      violation,
      lesson: lessonOf(facts),
      couldWin: player.couldWin,
      bestCouldWin: coach.couldWin,
      tested: player.tested,
      bestTested: coach.tested,
      reason,
      wins: reason === "safer" ? facts.wins : null,
      meansLeft: reason === "smaller" ? [player, coach].map(meanLeft) : null,
    };
  }

  /**
   * Marks a guess from 0, as costly as a wasted try, to 99, as cheap as the best guess.
   *
   * Late in a round, a wasted try can lose the round. It then costs so much that a guess which is
   * merely slow would look perfect beside it. So the mark is the mean of that scale and a second
   * one, on which one extra try for each answer already gives 0.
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
   * Marks from 0 to 99 how lucky it was that the guess left only `left` answers. The mark is the
   * share of the possible answers for which it would have left more. Those for which it would have
   * left as many count half.
   * @param {Position} position
   * @param {number} guess
   * @param {number} left
   */
  function luckOf(position, guess, left) {
    let worse = 0;
    let equal = 0;
    for (const [pattern, group] of solver.split(position, guess)) {
      const size = group.answers.length;
      const wouldLeave = pattern === win ? 0 : size;
      if (wouldLeave > left) worse += size;
      else if (wouldLeave === left) equal += size;
    }
    return Math.round(TOP_MARK * (worse + equal / 2) / position.answers.length);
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
   * @param {Choice} choice
   * @returns {Option}
   */
  function optionOf(position, { guess, cost }) {
    const groups = solver.split(position, guess);
    const colourVaries = (/** @type {number} */ index) =>
      new Set([...groups.keys()].map((pattern) => Math.floor(pattern / 3 ** index) % 3)).size > 1;
    const sizes = [...groups.values()].map((group) => group.answers.length).sort((a, b) => b - a);
    const couldWin = position.answers.includes(guess);
    return {
      word: words[guess],
      cost,
      couldWin,
      groups: sizes,
      // Each answer leaves its whole group, except that a win leaves nothing.
      left: sizes.reduce((sum, size) => sum + size * size, 0) - Number(couldWin),
      tested: [...new Set(lettersOf(words[guess]).filter((_, index) => colourVaries(index)))],
    };
  }

  let position = start;
  const turns = guesses.map((word, index) => {
    const guess = words.indexOf(word);
    const turn = reviewTurn(position, guess, guesses.slice(0, index));
    position = solver.after(position, guess, target);
    return turn;
  });

  // For a round that could go on: how many answers are possible, and what to guess.
  const advice = position.tries && !guesses.includes(answer)
    ? { count: position.answers.length, guess: words[bestAt(position).guess] }
    : null;

  /** @type {string[]} The guesses that the coach itself would play. */
  const coachGuesses = [];
  for (position = start; position.tries && !coachGuesses.includes(answer);) {
    const { guess } = bestAt(position);
    coachGuesses.push(words[guess]);
    position = solver.after(position, guess, target);
  }

  // Luck plays no part in a later turn with only one possible answer.
  const turnsWithLuck = turns.filter((turn, index) => !index || turn.before > 1);
  const skill = mean(turns.map((turn) => turn.skill));
  return {
    turns,
    skill,
    luck: mean(turnsWithLuck.map((turn) => turn.luck)),
    coachGuesses,
    listed,
    advice,
  };
}

/**
 * How many guesses to search: fewer where there are many answers, so that the review stays quick.
 * @param {Position} position
 */
function searchWidth({ answers: { length } }) {
  return length > 300 ? 1 : length > 100 ? 3 : WIDTH;
}

/**
 * Whether this is the "exploring" that the strategy page teaches: a second guess of new letters
 * only, after a first that found some of the answer's letters, but fewer than half.
 * @param {string} guess
 * @param {string[]} earlier
 * @param {string} answer
 */
function explores(guess, earlier, answer) {
  if (earlier.length !== 1) return false;
  const opener = lettersOf(earlier[0]);
  const found = tilesOf(earlier[0], answer).filter(({ colour }) => colour !== "absent").length;
  const newLetters = new Set(lettersOf(guess).filter((letter) => !opener.includes(letter)));
  return found > 0 && 2 * found < opener.length && newLetters.size === opener.length;
}

/** @param {number[]} marks */
function mean(marks) {
  return marks.length && Math.round(marks.reduce((sum, mark) => sum + mark) / marks.length);
}
