// What a game with several boards says about a guess, and about a round that cannot be won.

import { t } from "../../platform/messages.js";
import { boardsOf, isOver, isSolved } from "../../rules/round.js";

/** @import { Verdict } from "../../game/controller.js" */
/** @import { Round } from "../../rules/round.js" */

/**
 * Whether the round goes on though it cannot be won, since a guess solves one board at most.
 * @param {Round} round
 */
function hasTooFewTries(round) {
  const openBoards = boardsOf(round).filter((board) => !isSolved(board));
  return !isOver(round) && openBoards.length > round.tries - round.guesses.length;
}

/**
 * One board's clue is false of the others, so a guess that ignores clues is told the rule instead.
 * @param {Verdict} verdict
 * @param {Round} round
 */
export function remarkOn(verdict, round) {
  if (verdict.is === "hard-mode") return t("boards-hard-mode");
  if (verdict.is === "against-clues") return t("boards-doubt");
  const before = { ...round, guesses: round.guesses.slice(0, -1) };
  if (verdict.is === "played" && hasTooFewTries(round) && !hasTooFewTries(before)) {
    return t("boards-too-few-tries");
  }
}

/** @param {Round} round */
export const cannotBeWonMark = (round) => hasTooFewTries(round) && t("boards-cannot-win");
