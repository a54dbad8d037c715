// The entries of the games with two and four boards.

import { dataIn } from "../../platform/page-data.js";
import { boardsEnding, triesByBoard } from "./ending.js";
import { cannotBeWonMark, remarkOn } from "./remarks.js";
import { BOARDS_VIEW } from "./view.js";
import { BOARD_COUNTS, createBoardWords, pickWords } from "./words.js";

/** @import { WordList } from "../../rules/word-list.js" */
/** @import { GameEntry } from "../shared/games.js" */

/** @type {ReturnType<typeof createBoardWords> | undefined} */
let boardWords;

/**
 * Shuffling the list takes a while, so it is done once, when one of these games is first opened.
 * @param {WordList} list
 */
function wordsOf(list) {
  boardWords ??= createBoardWords(dataIn("word-list"), list.wordOn);
  return boardWords;
}

/** @type {GameEntry[]} */
export const BOARD_GAMES = BOARD_COUNTS.map((boards) => ({
  id: `boards${boards}`,
  address: `boards=${boards}`,
  titleKey: `boards-${boards}`,
  eventKind: "boards",
  boards,
  tries: (list) => list.tries + boards - 1,
  wordsOn: (list, date) => wordsOf(list).wordsOn(date)[boards] ?? [],
  pickPractice: (words, random, list) =>
    pickWords(words, { count: boards, length: wordsOf(list).length }, random),
  card: { clue: "", breaks: {} },
  remarkOn,
  detail: cannotBeWonMark,
  view: BOARDS_VIEW,
  sharedRows: (_, round) => triesByBoard(round),
  ending: boardsEnding,
  giveUpKey: "boards-give-up-yes",
}));
