// Asks the coach from the page: hands rounds to the worker.

import { config, isLeftOut } from "../../platform/config.js";
import { loadDetails } from "../../platform/loading.js";
import { tilesIn } from "../../rules/round.js";
import { lengthOf } from "../../rules/word.js";

/** @import { Details } from "../../platform/loading.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { WordList } from "../../rules/word-list.js" */
/** @import { Question, Review } from "./review.js" */

/** A download that stalls never fails by itself. Even a slow phone needs far less than this. */
const PATIENCE_MS = 30_000;

/**
 * The coach needs answers as long as the round's. A challenge, or a game that was saved before the
 * list was changed, may have none.
 * @param {Round} round
 * @param {WordList} list
 */
export const canReview = (round, { answers }) =>
  !isLeftOut("coach") && round.answers.length === 1 &&
  answers.some((word) => lengthOf(word) === tilesIn(round));

/**
 * Starts a worker, lets `use` ask it about one round after another, and stops it.
 * @template T
 * @param {WordList} list
 * @param {(review: (round: Round) => Promise<Review>, data: Details) => Promise<T>} use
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
      timer = globalThis.setTimeout(reject, PATIENCE_MS, new Error("The coach did not answer."));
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
 * @param {Round} round
 * @param {WordList} list
 * @param {Details} data
 * @returns {Question}
 */
function questionOf({ guesses, answers: [answer], hard, kind, tries, date }, list, data) {
  const length = lengthOf(answer);
  const asLong = (/** @type {string[]} */ words) =>
    words.filter((word) => lengthOf(word) === length);
  const known = new Set([...list.knownOn(date), answer]);
  const answers = asLong(list.answers).filter((word) => known.has(word));
  const secrets = new Set(list.answers.filter((word) => !known.has(word)));
  const { word, cost } = data.openings[length][Number(hard)];
  return {
    guesses,
    answer,
    hard,
    tries,
    // A player cannot know that a themed list has only one answer of this length.
    challenge: kind === "challenge" || answers.length === 1 || list.isSecret,
    answers,
    accepted: [...answers, ...asLong(data.everydayGuesses).filter((each) => !secrets.has(each))],
    vulgar: asLong(data.vulgar),
    // The cost was worked out for all the answers and the list's tries. A round may have others.
    opening: secrets.has(word)
      ? { word: answers[0] ?? answer }
      : tries === list.tries && !secrets.size
      ? { word, cost }
      : { word },
  };
}
