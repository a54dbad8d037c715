// The page's side of the coach: it starts the worker and sends it rounds to review.

import { config, isLeftOut } from "../../platform/config.js";
import { loadDetails } from "../../platform/loading.js";
import { tilesIn } from "../../rules/round.js";
import { lengthOf } from "../../rules/word.js";

/** @import { Details } from "../../platform/loading.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { WordList } from "../../rules/word-list.js" */
/** @import { Question, Review } from "./review.js" */

/** A stalled download never reports an error. Even a slow phone needs far less time than this. */
const TIMEOUT_MS = 30_000;

/**
 * Whether the coach can review a round. The list must have answers as long as the round's, which
 * may not be so for a challenge, or for a round that was saved before the list was changed.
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
 * The message for the worker. Of a secret list it uses only the answers that the player may know by
 * the round's date, so that the coach gives no coming word away.
 * @param {Round} round
 * @param {WordList} list
 * @param {Details} data
 * @returns {Question}
 */
function questionOf({ guesses, answers: [answer], hard, kind, tries, date }, list, data) {
  const length = lengthOf(answer);
  const ofThisLength = (/** @type {string[]} */ words) =>
    words.filter((word) => lengthOf(word) === length);
  const known = new Set([...list.revealableOn(date), answer]);
  const answers = ofThisLength(list.answers).filter((word) => known.has(word));
  const secrets = new Set(list.answers.filter((word) => !known.has(word)));
  const { word, cost } = data.openings[length][Number(hard)];
  /** @type {Question["opening"]} */
  let opening = { word };
  if (secrets.has(word)) {
    opening = { word: answers[0] ?? answer };
  } else if (tries === list.tries && !secrets.size) {
    // The build worked out this cost for all the list's answers and its tries. With other answers
    // or tries, the worker has to work it out again.
    opening = { word, cost };
  }
  return {
    guesses,
    answer,
    hard,
    tries,
    // As in a challenge, the player could not know which words are answers if the list is secret,
    // or has only one answer of this length. So each guess that fits the clues counts as possible.
    challenge: kind === "challenge" || answers.length === 1 || list.isSecret,
    answers,
    accepted: [
      ...answers,
      ...ofThisLength(data.everydayGuesses).filter((each) => !secrets.has(each)),
    ],
    vulgar: ofThisLength(data.vulgar),
    opening,
  };
}
