// One game, as it is played and saved, and how two records of it merge.

import { addDays } from "./dates.js";
import { modeOf } from "./modes.js";
import { isWord, lengthOf } from "./word.js";

/** @import { Kind } from "./modes.js" */

/**
 * @typedef {object} Round
 * @property {string} list
 * @property {string} date The puzzle's date; for practice and challenges, the date begun.
 * @property {Kind} kind
 * @property {string[]} answers One for each board, and all of one length. On a date that has no
 *   word there are none, so the round is over from the start.
 * @property {string[]} guesses Each goes to every board that is not yet solved.
 * @property {number} tries
 * @property {boolean} hard
 * @property {string | null} finished The date of the last guess, once the round is over.
 * @property {boolean} gaveUp The player ended it to see the answer, which counts as a loss.
 * @property {string} [puzzle] For a word of a player's puzzle: the puzzle's id and the word's number.
 */

/**
 * One answer of a round, with the guesses that it has had.
 * @typedef {object} Board
 * @property {string} answer
 * @property {string[]} guesses
 * @property {number} tries
 */

/**
 * @param {Round} round
 * @returns {Board[]}
 */
export function boardsOf({ answers, guesses, tries }) {
  return answers.map((answer) => {
    const used = guesses.includes(answer) ? guesses.indexOf(answer) + 1 : guesses.length;
    return { answer, guesses: guesses.slice(0, used), tries };
  });
}

/** @param {Board} board */
export const isSolved = ({ answer, guesses }) => guesses.includes(answer);

/** @param {Round} round */
export const tilesIn = (round) => lengthOf(round.answers[0] ?? "");

/** @param {Pick<Round, "answers" | "guesses">} round */
export const isWon = ({ answers, guesses }) => answers.every((answer) => guesses.includes(answer));

/** @param {Round} round */
export const isOver = (round) =>
  isWon(round) || round.guesses.length === round.tries || round.gaveUp;

/**
 * Whether words from a save or a link can be a round. They are not looked up, as lists change.
 * @param {{answers: any[], guesses: unknown, tries: any}} round
 */
export function isPlayable({ answers, guesses, tries }) {
  return Array.isArray(answers) && Number.isInteger(tries) && tries >= 3 &&
    tries <= 9 + answers.length &&
    Array.isArray(guesses) && guesses.length <= tries &&
    [...answers, ...guesses].every((word) =>
      isWord(word) && lengthOf(word) === lengthOf(answers[0])
    ) &&
    !isWon({ answers, guesses: guesses.slice(0, -1) });
}

/**
 * @param {Round} a
 * @param {Round} b
 */
export const haveSameAnswers = (a, b) => a.answers.join() === b.answers.join();

/** @param {Round} round */
export const isUnderWay = (round) => round.guesses.length > 0 && !isOver(round);

/**
 * Whether the round is the puzzle of a date.
 * @param {Round} round
 */
export const isDated = (round) => Boolean(modeOf(round).isDated);

/**
 * Whether a further move would count. A game that is begun on its date counts on the next too.
 * @param {Round} round
 * @param {string} today
 */
export const stillCounts = (round, today) =>
  Boolean(modeOf(round).counts) && today <= addDays(round.date, round.guesses.length ? 1 : 0);

/**
 * How the names of a game's rounds begin.
 * @param {number} boards
 */
export const seriesName = (boards) => boards > 1 ? `boards${boards}-` : "";

/**
 * What the records of one game share, within their list.
 * @param {Round} round
 */
export function saveNameOf(round) {
  const series = seriesName(round.answers.length);
  if (isDated(round)) return series + round.date;
  return modeOf(round).isDisposable
    ? series + round.kind
    : `${round.kind}-${round.puzzle ?? round.answers}`;
}

/**
 * Whether `round` is `start` played on, or the same. Nothing follows giving up.
 * @param {Round} round
 * @param {Round} start
 */
export function continues(round, start) {
  const endsAlike = round.gaveUp && round.guesses.length === start.guesses.length;
  return haveSameAnswers(round, start) && round.tries === start.tries &&
    (!start.gaveUp || endsAlike) &&
    start.guesses.every((guess, index) => guess === round.guesses[index]);
}

/**
 * The two records of a game as winner and loser, the same in either order.
 * @param {Round} a
 * @param {Round} b
 */
export function winnerAndLoser(a, b) {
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
  const { finished, hard, guesses, answers, date, tries } = round;
  // Counts are made two digits long, so that they sort as text.
  const triesToWin = isWon(round) ? 10 + guesses.length : 0;
  const merits = [!finished, !modeOf(round).counts, !isWon(round), finished, triesToWin];
  return [...merits, hard, 30 - guesses.length, guesses, answers, date, tries].join();
}
