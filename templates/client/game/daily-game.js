// What a daily game is, and the usual one. Each game has a round for each date, and its own saves,
// archive, practice and statistics.
//
// This is the part of a game that playing needs. The first guess waits for it, so what is needed
// only afterwards, such as the result and the shared text, is in features/shared/games.js.

import { USUAL_GAME_ID } from "../rules/round.js";

/** @import { Card, WordList } from "../rules/word-list.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { State, Verdict } from "./controller.js" */

/**
 * @typedef {object} DailyGame
 * @property {string} id Part of its saves and their keys, so it must never change. Lower-case
 *   letters and digits, beginning with a letter, and not the name of a mode.
 * @property {string} address What follows the `#` in its address. Empty for the usual game.
 * @property {string} titleKey The message that names it. Empty for the usual game, which goes by
 *   the site's title.
 * @property {number} boards
 * @property {(list: WordList) => number} tries
 * @property {(list: WordList, date: string) => string[]} wordsOn One for each board, or none on a
 *   date for which the list has no word.
 * @property {string} [eventKind] What the event `ordspill:round-ended` gives as the `kind` of its
 *   rounds. For the usual game that is the round's mode.
 * @property {Card} [card] Replaces the clue and the breaks that the list has for the answer.
 * @property {(verdict: Verdict, round: Round) => string | undefined} [remarkOn] What the game says
 *   about a guess, instead of what is said with one board. It gets the round after the guess.
 * @property {(round: Round) => string | false} [detail] Text for the round header.
 * @property {View} [view]
 */

/**
 * What a game adds to the screen, after the boards and the keyboard are drawn.
 * @typedef {object} View
 * @property {(state: State) => void} draw
 * @property {() => void} clear Takes it all away, when the player has gone to another game.
 */

/** @type {DailyGame} */
export const USUAL_GAME = {
  id: USUAL_GAME_ID,
  address: "",
  titleKey: "",
  boards: 1,
  tries: (list) => list.tries,
  wordsOn(list, date) {
    const word = list.wordOn(date);
    return word ? [word] : [];
  },
};
