// Which round a challenge opens.

import { USUAL_GAME } from "../../game/daily-game.js";
import { addDays } from "../../rules/dates.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { Board } from "../../rules/round.js" */

/**
 * A challenge on a daily word is that daily game. Any other has the sender's tries.
 * @param {Board} sent
 * @param {string} code
 * @returns {Route}
 */
export function challengeRoute({ answer, guesses, tries }, code) {
  return {
    dailyGame: USUAL_GAME,
    mode: "challenge",
    hash: `#challenge=${code}`,
    friendsGuesses: guesses,
    find(rounds, today) {
      const dailies = [rounds.dated(today, today), rounds.read(addDays(today, -1))];
      return rounds.read(`challenge-${answer}`) ??
        dailies.find((round) => round?.answers.includes(answer)) ??
        rounds.begin("challenge", today, [answer], tries);
    },
  };
}
