// Whether the code in a challenge's or a puzzle's link is whole.

import { decodeChallenge } from "./code.js";
import { decodePuzzle } from "./puzzles/code.js";
import { decodeResult } from "./puzzles/result-code.js";
import { alphabetOf } from "./puzzles/route.js";

/** @import { App } from "../../main.js" */

/** @type {(app: App, code: string) => boolean} */
export const isWholeChallenge = ({ list }, code) => Boolean(decodeChallenge(list.id, code));

/**
 * @param {App} app
 * @param {string} value The puzzle's code, and after a dot that of a result.
 */
export async function isWholePuzzle(app, value) {
  const [code, result] = value.split(".");
  const puzzle = await decodePuzzle(code, app.list.id, alphabetOf(app));
  return Boolean(puzzle && (!result || await decodeResult(puzzle, result)));
}
