// One game, as it is played and saved, and how two records of it merge.

import { modeOf } from "./modes.js";
import { TRIES } from "./scoring.js";

/** @import { Kind } from "./modes.js" */

/**
 * @typedef {object} Round
 * @property {string} list
 * @property {string} date The puzzle's date; for practice and challenges, the date begun.
 * @property {Kind} kind
 * @property {string} answer
 * @property {string[]} guesses
 * @property {boolean} hard
 * @property {string | null} finished The date of the last guess, once the round is over.
 */

/** @param {Pick<Round, "answer" | "guesses">} round */
export const isWon = (round) => round.guesses.at(-1) === round.answer;

/** @param {Pick<Round, "answer" | "guesses">} round */
export const isOver = (round) => isWon(round) || round.guesses.length === TRIES;

/** @param {Round} round */
export const isUnderWay = (round) => round.guesses.length > 0 && !isOver(round);

/**
 * Whether the round is the puzzle of a date.
 * @param {Round} round
 */
export const isDated = (round) => Boolean(modeOf(round).isDated);

/**
 * What the records of one game share, within their list.
 * @param {Round} round
 */
export function nameOf(round) {
  if (isDated(round)) return round.date;
  return modeOf(round).isDisposable ? round.kind : `${round.kind}-${round.answer}`;
}

/**
 * Whether `round` has all the guesses of `start`.
 * @param {Round} round
 * @param {Round} start
 */
export function continues(round, start) {
  return round.answer === start.answer &&
    start.guesses.every((guess, index) => guess === round.guesses[index]);
}

/**
 * The two records of a game as winner and loser, the same in either order.
 * @param {Round} a
 * @param {Round} b
 */
export function rank(a, b) {
  if (continues(a, b) !== continues(b, a)) return continues(a, b) ? [a, b] : [b, a];
  return standing(a) <= standing(b) ? [a, b] : [b, a];
}

/**
 * A text that sorts first for the better record: finished, then daily, then the earlier finish.
 * The rest only breaks ties, so that hard mode, once switched off, stays off.
 * @param {Round} round
 */
function standing({ finished, kind, hard, guesses, answer, date }) {
  return [
    !finished,
    !modeOf({ kind }).counts,
    finished,
    hard,
    TRIES - guesses.length,
    guesses,
    answer,
    date,
  ]
    .join();
}
