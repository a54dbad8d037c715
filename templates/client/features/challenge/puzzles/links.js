// Reading a puzzle's code on this page, and linking to it. It may be of any of the site's lists.

import { config } from "../../../platform/config.js";
import { pageAddress } from "../../../ui/page-address.js";
import { decodePuzzle } from "./code.js";

/** @import { App } from "../../../main.js" */
/** @import { Puzzle } from "./code.js" */

/** @param {App} app */
export const alphabetOf = ({ list }) => ({ ...config.list, longTiles: list.longTiles });

/**
 * This page lacks the alphabet of another list, so the answers of that list's puzzle may be wrong
 * here. Its id, title, words and clues are right.
 * @param {App} app
 * @param {string} list
 * @param {string} code
 * @returns {Promise<Puzzle | undefined>} Nothing, if the code is damaged.
 */
export async function readPuzzle(app, list, code) {
  const puzzle = await decodePuzzle(code, list, alphabetOf(app));
  if (puzzle || list === app.list.id) return puzzle;
  // This list's folding may have made a word too long, as when æ becomes ae.
  return decodePuzzle(code, list, { ...alphabetOf(app), folding: {}, longTiles: [] });
}

/**
 * The puzzle's whole address, in this page's language.
 * @param {Puzzle} puzzle
 */
export const addressOf = ({ list, code }) =>
  `${new URL(pageAddress(`play/${list}`), location.href)}#puzzle=${code}`;

/**
 * What a link to the puzzle leads to. One of this page's list opens without loading a page.
 * @type {(app: App, puzzle: Puzzle) => string}
 */
export const hrefOf = (app, puzzle) =>
  puzzle.list === app.list.id ? `#puzzle=${puzzle.code}` : addressOf(puzzle);
