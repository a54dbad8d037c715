// The page's side of the coach: it starts the worker and sends it rounds to review.

import { config } from "../../platform/config.js";
import { loadDetails } from "../../platform/list-files.js";
import { tilesIn } from "../../rules/round.js";
import { lengthOf } from "../../rules/word.js";

/** @import { Details } from "../../platform/loading.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { WordList } from "../../rules/word-list.js" */
/** @import { OutsideRound } from "./outside-round.js" */
/** @import { Question, Review } from "./review.js" */

/** @typedef {Round | OutsideRound} AnyRound */

/** A stalled download never reports an error. Even a slow phone needs far less time than this. */
const TIMEOUT_MS = 30_000;

/**
 * Whether the coach can review a round. It cannot read a written clue, and so would misjudge a
 * player who had one. The list must also have answers as long as the round's, which may not be so
 * for a challenge, or for a round that was saved before the list was changed.
 * @param {Round} round
 * @param {WordList} list
 */
export const canReview = (round, { answers, cards }) =>
  round.answers.length === 1 && !cards.get(round.answers[0])?.clue &&
  answers.some((word) => lengthOf(word) === tilesIn(round));

/**
 * Starts a worker, lets `use` ask it about one round after another, and stops it.
 * @template T
 * @param {WordList} list
 * @param {(review: (round: AnyRound) => Promise<Review>, data: Details) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withCoach(list, use) {
  const worker = new Worker(config.files.coach);
  let timer = 0;
  let restartTimer = () => {};
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = () => reject(new Error("The coach's worker failed."));
    restartTimer = () => {
      clearTimeout(timer);
      timer = globalThis.setTimeout(reject, TIMEOUT_MS, new Error("The coach did not answer."));
    };
  });

  async function work() {
    const data = await loadDetails();
    return use((round) =>
      new Promise((resolve) => {
        restartTimer();
        worker.onmessage = (message) => resolve(message.data);
        worker.postMessage(questionOf(round, list, data));
      }), data);
  }

  try {
    restartTimer();
    return await Promise.race([work(), failure]);
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}

/**
 * The message for the worker.
 * @param {AnyRound} round
 * @param {WordList} list
 * @param {Details} data
 * @returns {Question}
 */
function questionOf({ guesses, answers: [answer], hard, kind, tries }, list, data) {
  const length = lengthOf(answer);
  const ofThisLength = (/** @type {string[]} */ words) =>
    words.filter((word) => lengthOf(word) === length);
  const answers = ofThisLength(list.answers);
  const { word, cost } = data.openings[length][Number(hard)];
  return {
    guesses,
    answer,
    hard,
    tries,
    // In a challenge or another game, the player could not know which words are answers. Nor could
    // they if the list has only one of this length. So each guess that fits counts as possible.
    challenge: kind === "challenge" || kind === "outside" || answers.length === 1,
    answers,
    accepted: [...answers, ...ofThisLength(data.everydayGuesses)],
    vulgar: ofThisLength(data.vulgar),
    // The build worked out the cost for the list's tries. With others, the worker does so again.
    opening: tries === list.tries ? { word, cost } : { word },
  };
}
