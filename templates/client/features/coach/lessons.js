// Chooses what the coach says about a guess: its lesson, and why another guess was better.
// generator/engine/lessons.py is the reference.

import { lettersOf } from "../../rules/word.js";

export const TOP_MARK = 99;

/** A guess with at least this skill is praised. Only one with less is told of a better word. */
export const GOOD_SKILL = 90;

/** Up to this many possible answers count as few, and the report names them. */
export const FEW_ANSWERS = 12;

/** The tries that a lost round costs, on top of those it used. */
export const LOSS = 20;

/**
 * What is known of a guess in a position before its colours are seen.
 * @typedef {object} Option
 * @property {string} word
 * @property {number} cost
 * @property {boolean} couldWin
 * @property {number} left The answers that it leaves, summed over the possible answers.
 * @property {number[]} groups Their sizes, largest first.
 * @property {string[]} tested The letters whose colours are not known beforehand.
 */

/**
 * @typedef {object} Facts
 * @property {number} count The possible answers.
 * @property {boolean} isFirst
 * @property {boolean} isLast
 * @property {boolean} won
 * @property {boolean} breaksClue
 * @property {boolean} explores
 * @property {number} skill
 * @property {Option} mine
 * @property {Option} better
 * @property {number[] | null} wins The answers that each goes on to find in time, where counted.
 */

/** @param {Facts} facts */
export const lessonOf = (facts) => (facts.skill >= GOOD_SKILL ? goodLesson : weakLesson)(facts);

/** @param {Facts} facts */
function goodLesson({ count, isFirst, isLast, won, breaksClue, skill, mine, better }) {
  if (won) return count === 1 ? "only" : count === 2 ? "toss-won" : "hit";
  if (mine.couldWin && count === 2) return "toss-lost";
  if (mine.couldWin && isLast) return "last-try";
  if (isFirst && skill < TOP_MARK && mine.left <= better.left) return "opener";
  return breaksClue ? "probe" : "strong";
}

/** @param {Facts} facts */
function weakLesson(facts) {
  const { count, isLast, won, explores, mine, better } = facts;
  if (won) return "gamble";
  if (count === 1) return "one-left";
  if (isLast) return "last-miss";
  if (explores && count > 2) return "explore";
  if (mine.groups.length >= better.groups.length || reasonOf(facts) === "easier") return null;
  if (count > FEW_ANSWERS) return variety(mine) < variety(better) ? "twice" : null;
  return mine.couldWin && !better.couldWin ? "one-by-one" : null;
}

/** @param {Option} option */
const variety = ({ word }) => new Set(lettersOf(word)).size;

/**
 * The difference that made a weak guess cost more than the coach's.
 * @param {Facts} facts
 */
export function reasonOf({ count, isLast, skill, mine, better, wins }) {
  if (skill >= GOOD_SKILL) return null;
  if (count === 1) return "only";
  const decides = (/** @type {number} */ part) => 2 * part >= mine.cost - better.cost;
  if (!isLast && wins && decides(LOSS * (wins[1] - wins[0]))) return "safer";
  const moreGroups = better.groups.length - mine.groups.length;
  const chanceDecides = isLast || count === 2 || moreGroups <= 0 && decides(1);
  if (better.couldWin && !mine.couldWin && chanceDecides) return "could-win";
  if (moreGroups <= 0) return "easier";
  if (better.groups[0] === 1) return "apart";
  return decides(moreGroups) || better.left < mine.left ? "groups" : "easier";
}
