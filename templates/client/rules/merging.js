// Which of two versions of a round to keep, when two tabs or two devices have both played it.

import { modeOf } from "./modes.js";
import { haveSameAnswers, isWon } from "./round.js";

/** @import { Round } from "./round.js" */

/**
 * What makes one version better than another, the most important first. Each gives a value for
 * which less is better.
 * @type {((round: Round) => number | string)[]}
 */
const CRITERIA = [
  (round) => round.finished ? 0 : 1,
  (round) => modeOf(round).isCounted ? 0 : 1,
  (round) => isWon(round) ? 0 : 1,
  (round) => round.finished ?? "", // The earlier date.
  (round) => isWon(round) ? round.guesses.length : 0, // The win in fewer tries.
  (round) => round.hard ? 1 : 0, // So that hard mode stays off once it is switched off.
  (round) => -round.guesses.length, // The one that got further.
  // Neither is better. This only makes every tab and every device choose the same one.
  (round) => [round.guesses, round.answers, round.date, round.tries].join(),
];

/**
 * Whether `round` is the same as `start`, or `start` with further moves. No move follows giving up.
 * @param {Round} round
 * @param {Round} start
 */
export function continues(round, start) {
  const endsAlike = round.gaveUp && round.guesses.length === start.guesses.length;
  return haveSameAnswers(round, start) && round.tries === start.tries &&
    (!start.gaveUp || endsAlike) &&
    start.guesses.every((guess, index) => guess === round.guesses[index]);
}

/**
 * The two versions with the one to keep first, whichever order they are given in.
 * @param {Round} a
 * @param {Round} b
 */
export function winnerAndLoser(a, b) {
  if (continues(a, b) !== continues(b, a)) return continues(a, b) ? [a, b] : [b, a];
  const deciding = CRITERIA.find((valueOf) => valueOf(a) !== valueOf(b));
  return deciding && deciding(b) < deciding(a) ? [b, a] : [a, b];
}
