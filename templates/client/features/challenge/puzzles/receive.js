// Opening the link of a puzzle, or of a player's result of one.

import { DAILY } from "../../../game/routes.js";
import { withDate } from "../../../platform/sentences.js";
import { showNotice } from "../../../ui/notices.js";
import { hasMade, showFriendsResult } from "../maker.js";
import { decodePuzzle } from "./code.js";
import { decodeResult } from "./result-code.js";
import { alphabetOf, createPlay } from "./route.js";

/** @import { App } from "../../../main.js" */

/**
 * How the keys of the list's unfinished puzzles begin.
 * @param {App} app
 */
export const unfinishedKeyPrefix = ({ list }) => `puzzle:${list.id}:`;

/**
 * Opens the puzzle in a link at its first word that is not finished.
 * @param {App} app
 * @param {string} value The puzzle's code, and after a dot that of a friend's guesses.
 */
export async function receivePuzzle(app, value) {
  const { controller, list, store } = app;
  const [code, result] = value.split(/\.(.+)/);
  const puzzle = await decodePuzzle(code, list.id, alphabetOf(app));
  const friendsGuesses = puzzle && result ? decodeResult(puzzle, result) : [];
  if (!puzzle || !friendsGuesses) {
    controller.open(DAILY);
    return showNotice("damaged-link", { isAboutRound: true });
  }

  if (friendsGuesses.length && hasMade(app, puzzle.id)) {
    controller.open(DAILY);
    const words = puzzle.entries.map((entry, index) => ({
      ...entry,
      guesses: friendsGuesses[index],
    }));
    const withoutResult = createPlay(app, puzzle, friendsGuesses, `#puzzle=${code}`);
    return showFriendsResult(app, words, withoutResult.routeTo(0), puzzle.title);
  }
  const play = createPlay(app, puzzle, friendsGuesses, `#puzzle=${value}`);
  if (play.firstUnfinished() >= 0) store.set(unfinishedKeyPrefix(app) + puzzle.id, value);
  if (!controller.open(play.routeTo(play.wordToOpen()))) {
    const text = withDate("puzzle-begins", puzzle.start);
    showNotice("puzzle-begins", { text, isAboutRound: true });
  }
}
