// Chooses what the coach says about a guess: its lesson, and why another guess was better.
// generator/engine/coach.py is the reference.

import { lettersOf } from "../../rules/word.js";

export const TOP_MARK = 99;

/** A guess with at least this skill is praised. */
export const GOOD_SKILL = 90;

/** Up to this many possible answers count as few, and the report names them. */
export const FEW_ANSWERS = 12;

/**
 * What is known of a guess in a position before its colours are seen.
 * @typedef {object} Option
 * @property {string} word
 * @property {boolean} couldWin
 * @property {number[]} groups Their sizes, largest first.
 * @property {string[]} tested The letters whose colours are not known beforehand.
 */

/**
 * @typedef {object} Facts
 * @property {number} count The possible answers.
 * @property {boolean} isLast
 * @property {boolean} won
 * @property {boolean} breaksClue
 * @property {number} skill
 * @property {Option} mine
 * @property {Option} better
 */

/** @param {Facts} facts */
export const lessonOf = (facts) => (facts.skill >= GOOD_SKILL ? goodLesson : weakLesson)(facts);

/** @param {Facts} facts */
function goodLesson({ count, isLast, won, breaksClue, mine }) {
  if (won) return count === 1 ? "only" : count === 2 ? "toss-won" : "hit";
  if (mine.couldWin && count === 2) return "toss-lost";
  if (isLast) return "last-try";
  return breaksClue ? "probe" : "strong";
}

/** @param {Facts} facts */
function weakLesson(facts) {
  const { count, isLast, won, breaksClue, mine, better } = facts;
  const few = count <= FEW_ANSWERS;
  if (won) return "gamble";
  if (count === 1) return "one-left";
  if (isLast) return "last-miss";
  if (lacksOnlyAChance(facts)) return "cannot-win";
  if (mine.groups.length >= better.groups.length) return "awkward";
  if (breaksClue) return "clue";
  if (!few && variety(mine) < variety(better)) return "twice";
  return few && mine.couldWin && !better.couldWin ? "one-by-one" : "vague";
}

/** @param {Option} option */
const variety = ({ word }) => new Set(lettersOf(word)).size;

/** @param {Facts} facts */
export function reasonOf(facts) {
  const { count, isLast, skill, mine, better } = facts;
  if (skill === TOP_MARK) return null;
  if (count === 1) return "only";
  if (count === 2 || isLast || lacksOnlyAChance(facts)) return "could-win";
  const hasSameLetters = better.tested.every((letter) => lettersOf(mine.word).includes(letter));
  if (hasSameLetters && better.groups.length > mine.groups.length) return "places";
  if (better.groups[0] === 1) return "apart";
  return better.groups[0] < mine.groups[0] ? "fewer" : "sooner";
}

/**
 * Whether the guess splits the answers as finely as the better one, but cannot win. Among many
 * answers a chance to win counts for little, unless nothing else is left to gain.
 * @param {Facts} facts
 */
function lacksOnlyAChance({ count, mine, better }) {
  const isDecisive = count <= FEW_ANSWERS || mine.groups[0] === 1;
  const isAsFine = mine.groups.length >= better.groups.length;
  return isDecisive && isAsFine && better.couldWin && !mine.couldWin;
}
