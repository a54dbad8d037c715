// The figures in the review of a round with several boards.

import { boardsOf } from "../../rules/round.js";
import { score } from "../../rules/scoring.js";
import { lengthOf } from "../../rules/word.js";

/** @import { Round } from "../../rules/round.js" */

/**
 * For each board: how many answers were `left` after each guess that it got, with 0 once it is
 * solved. `missed` is the first turn, from 1, before which only its word was left, and whose guess
 * solved no board.
 * @param {Round} round
 * @param {string[]} listed The list's answers.
 */
export function reviewBoards(round, listed) {
  return boardsOf(round).map(({ answer, guesses }) => {
    let possible = [...new Set([...listed, answer])].filter((word) =>
      lengthOf(word) === lengthOf(answer)
    );
    const left = guesses.map((guess) => {
      const colours = `${score(guess, answer)}`;
      possible = possible.filter((word) => word !== guess && `${score(guess, word)}` === colours);
      return possible.length;
    });
    const missed = guesses.findIndex((guess, turn) =>
      left[turn - 1] === 1 && !round.answers.includes(guess)
    ) + 1;
    return { answer, left, missed };
  });
}
