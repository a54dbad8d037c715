// Chooses what the coach says about a guess: its lesson, and why another guess was better.
// generator/engine/lessons.py is the reference.

import { lengthOf, lettersOf } from "../../rules/word.js";

export const TOP_MARK = 99;

/** A guess with at least this skill is praised. Only one with less is told of a better word. */
export const GOOD_SKILL = 90;

/** Up to this many possible answers count as few, and the report names them. */
export const FEW_ANSWERS = 12;

/** The tries that a lost round costs, on top of those it used. */
export const LOSS = 20;

/**
 * What is known of a guess before its colours are seen.
 * @typedef {object} Option
 * @property {string} word
 * @property {number} cost
 * @property {boolean} couldWin
 * @property {number} left How many answers it leaves, summed over the possible answers.
 * @property {number[]} groups The sizes of the groups that it splits them into, largest first.
 * @property {string[]} tested The letters whose colours are not known beforehand.
 */

/**
 * The player's guess and the coach's, at one turn.
 * @typedef {object} Facts
 * @property {number} count How many answers are possible.
 * @property {boolean} isFirst
 * @property {boolean} isLast
 * @property {boolean} won
 * @property {boolean} breaksClue
 * @property {boolean} explores
 * @property {number} skill
 * @property {Option} player
 * @property {Option} coach
 * @property {number[] | null} wins How many of them are found within the round's tries after the
 *   player's guess, and after the coach's. Null if they were not counted.
 */

/** @param {Facts} facts */
export const lessonOf = (facts) => (facts.skill >= GOOD_SKILL ? goodLesson : weakLesson)(facts);

/** @param {Facts} facts */
function goodLesson({ count, isFirst, isLast, won, breaksClue, skill, player, coach }) {
  if (won) return count === 1 ? "only" : count === 2 ? "toss-won" : "hit";
  if (player.couldWin && count === 2) return "toss-lost";
  if (player.couldWin && isLast) return "last-try";
  if (isFirst && skill < TOP_MARK && player.left <= coach.left) return "opener";
  return breaksClue ? "probe" : "strong";
}

/** @param {Facts} facts */
function weakLesson(facts) {
  const { count, isLast, won, explores, player, coach } = facts;
  if (won) return "gamble";
  if (count === 1) return "one-left";
  if (isLast) return "last-miss";
  if (explores && count > 2) return "explore";
  if (player.groups.length >= coach.groups.length || reasonOf(facts) === "easier") return null;
  if (count > FEW_ANSWERS) {
    return repeatsALetter(player.word) && !repeatsALetter(coach.word) ? "twice" : null;
  }
  return player.couldWin && !coach.couldWin ? "one-by-one" : null;
}

/** @param {string} word */
export const repeatsALetter = (word) => new Set(lettersOf(word)).size < lengthOf(word);

/**
 * How many answers a guess leaves on average, rounded as the report shows it.
 * @param {Option} option
 */
export const meanLeft = ({ left, groups }) =>
  Math.round(left / groups.reduce((sum, size) => sum + size));

/**
 * Names the difference that made a weak guess cost more than the coach's. The coach's guess saves
 * `LOSS` for each further round that it wins, one try for each further group that it makes, and one
 * try if it could be the answer. A saving explains the gap in cost if it is half of it or more.
 * If none does, the coach's groups are smaller on average, or just easier to solve.
 * @param {Facts} facts
 */
export function reasonOf({ count, isLast, skill, player, coach, wins }) {
  if (skill >= GOOD_SKILL) return null;
  if (count === 1) return "only";
  const explainsGap = (/** @type {number} */ saving) => 2 * saving >= player.cost - coach.cost;
  if (!isLast && wins && explainsGap(LOSS * (wins[1] - wins[0]))) return "safer";
  const moreGroups = coach.groups.length - player.groups.length;
  const chanceExplainsGap = isLast || count === 2 || moreGroups <= 0 && explainsGap(1);
  if (coach.couldWin && !player.couldWin && chanceExplainsGap) return "could-win";
  if (moreGroups > 0 && coach.groups[0] === 1) return "apart";
  if (moreGroups > 0 && explainsGap(moreGroups)) return "groups";
  return meanLeft(coach) < meanLeft(player) ? "smaller" : "easier";
}
