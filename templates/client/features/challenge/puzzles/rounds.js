// How far the player has come in a puzzle.

import { isOver, isWon } from "../../../rules/round.js";

/** @import { App } from "../../../main.js" */
/** @import { Round } from "../../../rules/round.js" */
/** @import { Puzzle } from "./code.js" */

/**
 * The player's own round of each word, if they have begun it.
 * @type {(app: App, puzzle: Puzzle) => (Round | undefined)[]}
 */
export const playersRounds = ({ saves }, { list, id, entries }) =>
  entries.map((_, index) => saves.read(list, `puzzle-${id}-${index + 1}`));

/** @param {Round | undefined} round */
export const outcomeOf = (round) =>
  round && isOver(round) ? { isFound: isWon(round), tries: round.guesses.length } : undefined;
