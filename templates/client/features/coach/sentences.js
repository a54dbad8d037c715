// Every sentence that the report says of a round, as data. wording.js puts them into words, and
// tests/engine/claims.py checks that each is true of its round.

import { lettersOf } from "../../rules/word.js";
import { FEW_ANSWERS, GOOD_SKILL, TOP_MARK } from "./lessons.js";

/** @import { Violation } from "../../rules/clues.js" */
/** @import { Review, Turn } from "./review.js" */

/**
 * @typedef {object} Sentence
 * @property {string} key The key of its message, without the prefix "coach-".
 * @property {string} [played] Its `{word}`, if that is the player's.
 * @property {string} [advised] Its `{word}`, if that is the coach's.
 * @property {string[]} [letters]
 * @property {Record<string, number>} [numbers]
 * @property {Violation} [violation] An ignored clue, which is described after the sentence.
 */

/** The coach's word makes far more groups than the player's if it makes this many times as many. */
const FAR_MORE_GROUPS = 1.25;

/**
 * The sentences that open the report: the best move, the weakest, and why.
 * @param {Turn[]} turns
 * @returns {Sentence[]}
 */
export function verdictOn(turns) {
  const [worst] = [...turns].sort((a, b) => a.skill - b.skill);
  const praise = bestMove(turns);
  if (worst.skill === TOP_MARK) {
    return [{ key: turns.some((turn) => !turn.after) ? "flawless" : "blameless" }, ...praise];
  }
  if (worst.skill >= GOOD_SKILL) return [{ key: "sound" }, ...praise];
  const key = worst.lesson === "explore" ? "worst-explored" : worst.after ? "worst" : "worst-won";
  const numbers = { number: turns.indexOf(worst) + 1 };
  return [...praise, { key, played: worst.guess, numbers }, reasonFor(worst)];
}

/**
 * The sentence that praises the best move, or none. That is the good guess with the highest skill,
 * of those that narrowed down two answers or more. Between equal skills, the one that left the
 * smallest share of them is taken. If it was a coin toss or a last try that missed, none is named.
 * @param {Turn[]} turns
 * @returns {Sentence[]}
 */
function bestMove(turns) {
  const share = (/** @type {Turn} */ turn) => Math.max(turn.after, 1) / turn.before;
  return turns
    .filter(({ skill, before, after }) => skill >= GOOD_SKILL && before > Math.max(after, 1))
    .sort((a, b) => b.skill - a.skill || share(a) - share(b))
    .slice(0, 1)
    .filter(({ lesson }) => lesson !== "toss-lost" && lesson !== "last-try")
    .map(({ guess, before, after }) => ({
      key: after ? "best-move" : "best-move-won",
      played: guess,
      numbers: { count: before, after },
    }));
}

/**
 * The sentences under one guess. They do not depend on what was said under the others.
 * @param {Turn} turn
 * @returns {Sentence[]}
 */
export function lessonOn(turn) {
  const { lesson, guess, best, before, violation, tested } = turn;
  /** @type {Sentence[]} */
  const said = [];
  if (lesson === "twice") {
    const repeated = lettersOf(guess).filter((letter, index, all) => all.indexOf(letter) < index);
    said.push({ key: lesson, letters: [...new Set(repeated)] });
  } else if (lesson === "opener") said.push({ key: lesson, advised: best });
  else if (lesson) said.push({ key: lesson, numbers: { total: before, count: before } });
  if (lesson === "strong" || lesson === "probe") {
    said.push({ key: "tested", letters: tested }, ...despiteFewerGroups(turn));
  }
  if (shouldHaveBeenPossible(turn)) {
    said.push(violation ? { key: "knew", violation } : { key: "never-answer" });
  }
  if (turn.reason) said.push(reasonFor(turn));
  return said;
}

/**
 * The sentence that explains the praise for a guess whose bar chart looks much worse than the
 * coach's, or none.
 * @param {Turn} turn A good one.
 * @returns {Sentence[]}
 */
function despiteFewerGroups({ skill, best, groups, bestGroups }) {
  if (skill === TOP_MARK || bestGroups.length < FAR_MORE_GROUPS * groups.length) return [];
  const numbers = { count: bestGroups.length, yours: groups.length };
  return [{ key: "little-gain", advised: best, numbers }];
}

/**
 * Whether to tell the player that a weak guess could not have been the answer. That is not held
 * against a guess that explores, nor if the coach's word could not win either.
 * @param {Turn} turn
 */
export function shouldHaveBeenPossible(
  { reason, lesson, before, violation, couldWin, bestCouldWin },
) {
  if (!reason || couldWin || !bestCouldWin || lesson === "explore") return false;
  return Boolean(violation) || before <= FEW_ANSWERS || reason === "could-win";
}

/**
 * @param {Turn} turn A weak one.
 * @returns {Sentence}
 */
function reasonFor({ reason, best, bestTested, before, groups, bestGroups, wins, meansLeft }) {
  const [yours, count] = wins ?? meansLeft ?? [groups.length, bestGroups.length];
  const numbers = { total: before, count, yours };
  const key = wins && count === before ? "why-safest" : `why-${reason}`;
  return { key, advised: best, letters: bestTested, numbers };
}

/**
 * How far a guess narrowed the answers down.
 * @param {Turn} turn
 * @returns {Sentence}
 */
export function countOf({ before, after }) {
  const key = after === before ? "unchanged" : after ? "narrowed" : "found";
  return { key, numbers: { count: before, after } };
}

/**
 * The bar chart of the guess's groups and, if its skill is below 99, that of the coach's word.
 * Their captions have the same figures as the reason.
 * @param {Turn} turn
 * @returns {{label: Sentence, caption: Sentence, groups: number[]}[]}
 */
export function barsOf(turn) {
  const { guess, best, proven, skill, groups, bestGroups } = turn;
  const bestLabel = { key: proven ? "best" : "best-found", advised: best };
  const bars = [{ label: best === guess ? bestLabel : { key: "yours", played: guess }, groups }];
  if (skill < TOP_MARK) bars.push({ label: bestLabel, groups: bestGroups });
  return bars.map((bar, index) => ({ ...bar, caption: captionOf(turn, index) }));
}

/**
 * @param {Turn} turn
 * @param {number} index 0 for the player's bar, and 1 for the coach's.
 * @returns {Sentence}
 */
function captionOf({ before, groups, bestGroups, wins, meansLeft }, index) {
  const count = (wins ?? meansLeft ?? [groups.length, bestGroups.length])[index];
  const numbers = { count, total: before };
  if (wins) return { key: count === before ? "groups-wins-all" : "groups-wins", numbers };
  if (meansLeft) return { key: "groups-left", numbers };
  const key = count === 1 ? "groups-one" : count === before ? "groups-apart" : "groups-count";
  return { key, numbers };
}

/**
 * How the coach fared with the same answer. If that is not one of the list's, the coach had to be
 * told of it, and must not claim to have found it unaided.
 * @param {Review} review
 * @param {string} answer
 * @returns {Sentence}
 */
export function coachResult({ coachGuesses, listed }, answer) {
  const won = listed ? "own-won" : "own-unlisted";
  return {
    key: coachGuesses.includes(answer) ? won : "own-lost",
    numbers: { count: coachGuesses.length },
  };
}
