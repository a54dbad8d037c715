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
 * @property {number} [tries] Left out if they are the usual six.
 * @property {boolean} hard
 * @property {string | null} finished The date of the last guess, once the round is over.
 * @property {boolean} [gaveUp] The player ended it to see the answer, which counts as a loss.
 */

/** @param {Pick<Round, "answer" | "guesses">} round */
export const isWon = (round) => round.guesses.at(-1) === round.answer;

/** @param {Pick<Round, "answer" | "guesses" | "tries" | "gaveUp">} round */
export const isOver = (round) =>
  isWon(round) || round.guesses.length === (round.tries ?? TRIES) || round.gaveUp === true;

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
 * Whether `round` is `start` played on, or the same. Nothing follows giving up.
 * @param {Round} round
 * @param {Round} start
 */
export function continues(round, start) {
  const endsAlike = round.gaveUp && round.guesses.length === start.guesses.length;
  return round.answer === start.answer && round.tries === start.tries &&
    Boolean(!start.gaveUp || endsAlike) &&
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
 * A text that sorts first for the better record: a finished game, then one that counts, then a
 * win, then the earlier finish, then fewer tries for a win. The rest only breaks ties, in such a
 * way that hard mode stays off once it has been switched off.
 * @param {Round} round
 */
function standing(round) {
  const { finished, hard, guesses, answer, date, tries } = round;
  // Counts are made two digits long, so that they sort as text.
  const triesToWin = isWon(round) ? 10 + guesses.length : 0;
  const merits = [!finished, !modeOf(round).counts, !isWon(round), finished, triesToWin];
  return [...merits, hard, 20 - guesses.length, guesses, answer, date, tries].join();
}
