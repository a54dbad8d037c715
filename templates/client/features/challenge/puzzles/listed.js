// A puzzle together with the word list that it was made on, which need not be this page's.

import { config } from "../../../platform/config.js";
import { isOver, isWon } from "../../../rules/round.js";
import { pageAddress } from "../../../ui/page-address.js";
import { decodePuzzle } from "./code.js";

/** @import { App } from "../../../main.js" */
/** @import { Round } from "../../../rules/round.js" */
/** @import { Puzzle } from "./code.js" */

/** @typedef {{list: string, puzzle: Puzzle}} Listed */

/** @param {App} app */
export const alphabetOf = ({ list }) => ({ ...config.list, longTiles: list.longTiles });

/**
 * This page lacks the alphabet of another list, so the answers of that list's puzzle may be wrong
 * here. Its id, title, words and clues are right.
 * @param {App} app
 * @param {string} list
 * @param {string} code
 * @returns {Promise<Listed | undefined>} Nothing, if the code is damaged.
 */
export async function readPuzzle(app, list, code) {
  let puzzle = await decodePuzzle(code, list, alphabetOf(app));
  if (!puzzle && list !== app.list.id) {
    // This list's folding may have made a word too long, as when æ becomes ae.
    puzzle = await decodePuzzle(code, list, { ...alphabetOf(app), folding: {}, longTiles: [] });
  }
  return puzzle && { list, puzzle };
}

/**
 * The puzzle's whole address, in this page's language.
 * @param {Listed} listed
 */
export const addressOf = ({ list, puzzle }) =>
  `${new URL(pageAddress(`play/${list}`), location.href)}#puzzle=${puzzle.code}`;

/**
 * What a link to the puzzle leads to. One of this page's list opens without loading a page.
 * @type {(app: App, listed: Listed) => string}
 */
export const hrefOf = (app, listed) =>
  listed.list === app.list.id ? `#puzzle=${listed.puzzle.code}` : addressOf(listed);

/**
 * The player's own round of each word, if they have begun it.
 * @type {(app: App, listed: Listed) => (Round | undefined)[]}
 */
export const playersRounds = ({ saves }, { list, puzzle }) =>
  puzzle.entries.map((_, index) => saves.read(list, `puzzle-${puzzle.id}-${index + 1}`));

/** @param {Round | undefined} round */
export const outcomeOf = (round) =>
  round && isOver(round) ? { isFound: isWon(round), tries: round.guesses.length } : undefined;
