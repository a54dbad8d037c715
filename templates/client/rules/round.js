// A round: one play of a daily game, a practice word, a challenge or a word of a puzzle.

import { addDays } from "./dates.js";
import { modeOf } from "./modes.js";
import { isWord, lengthOf } from "./word.js";

/** @import { Kind } from "./modes.js" */

/**
 * @typedef {object} Round
 * @property {string} gameId Which daily game it belongs to. Challenges and puzzles are played by
 *   the rules of the usual game, and have its id.
 * @property {string} list
 * @property {string} date The date whose words these are. In other modes, the date it was begun.
 * @property {Kind} kind
 * @property {string[]} answers One for each board, and all of one length. On a date that has no
 *   word there are none, so the round is over from the start.
 * @property {string[]} guesses Each goes to every board that is not yet solved.
 * @property {number} tries
 * @property {boolean} hard
 * @property {string | null} finished The date of the last guess, once the round is over.
 * @property {boolean} gaveUp The player ended it to see the answer, which counts as a loss.
 * @property {string} [puzzle] For a word of a player's puzzle: the puzzle's id and the word's
 *   number.
 */

/**
 * One answer of a round, with the guesses that it has had.
 * @typedef {object} Board
 * @property {string} answer
 * @property {string[]} guesses
 * @property {number} tries
 */

/** The id of the game that a page opens when its address names no other. */
export const USUAL_GAME_ID = "usual";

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
 * Whether the words in a save or a link make a possible round. They are not looked up in the list,
 * which may have changed since.
 * @param {{answers: any[], guesses: unknown, tries: any}} round
 */
export function isPlayable({ answers, guesses, tries }) {
  // A round has at most 10 tries, and one more for each board after the first.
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
 * Whether the round has the words of a date, as daily and archive rounds do.
 * @param {Round} round
 */
export const isDated = (round) => Boolean(modeOf(round).isDated);

/**
 * Whether a further move would count. A round that is begun on its date counts on the next too.
 * @param {Round} round
 * @param {string} today
 */
export const stillCounts = (round, today) =>
  Boolean(modeOf(round).isCounted) && today <= addDays(round.date, round.guesses.length ? 1 : 0);

/**
 * What a game puts before a date or a mode in its storage keys, so that no two games share a key.
 * The usual game's keys were stored before there were other games, and have no prefix.
 * @param {string} gameId
 */
export const keyPrefixOf = (gameId) => gameId === USUAL_GAME_ID ? "" : `${gameId}-`;

/**
 * The last part of the key that a round is saved under. Two saves of a list that have the same name
 * are versions of one round.
 * @param {Round} round
 */
export function saveNameOf(round) {
  if (isDated(round)) return keyPrefixOf(round.gameId) + round.date;
  if (modeOf(round).isDisposable) return keyPrefixOf(round.gameId) + round.kind;
  return `${round.kind}-${round.puzzle ?? round.answers}`;
}
