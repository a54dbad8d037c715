// Which round a challenge opens.

import { USUAL_GAME } from "../../game/daily-game.js";
import { addDays } from "../../rules/dates.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { Board } from "../../rules/round.js" */

/**
 * A challenge on the word of today's round, or of yesterday's saved one, opens that round. Any
 * other is a round of its own, with as many tries as the sender had.
 * @param {Board} sent
 * @param {string} code
 * @param {string} [playedOn] The date of an earlier round that the challenge answers.
 * @returns {Route}
 */
export function challengeRoute({ answer, guesses, tries }, code, playedOn) {
  return {
    dailyGame: USUAL_GAME,
    mode: "challenge",
    hash: `#challenge=${code}`,
    friendsGuesses: guesses,
    find(rounds, today) {
      const earlier = [addDays(today, -1), ...playedOn ? [playedOn] : []];
      const dailies = [rounds.dated(today, today), ...earlier.map((date) => rounds.read(date))];
      return rounds.read(`challenge-${answer}`) ??
        dailies.find((round) => round?.answers.includes(answer)) ??
        rounds.begin("challenge", today, [answer], tries);
    },
  };
}
