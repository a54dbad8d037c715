// Asks the coach from the page: loads a list's data, and hands rounds to the worker.

import { config } from "../config.js";
import { addressOf } from "../data-files.js";
import { lengthOf } from "../rules/tiles.js";

/** @import { Round } from "../rules/round.js" */
/** @import { WordList } from "../rules/words.js" */
/** @import { Question, Review } from "./review.js" */

/**
 * What the build knows about a list. generator/words/pack_for_browser.py writes it.
 * @typedef {object} ListData
 * @property {Question["opening"]} opening
 * @property {Question["opening"]} hardOpening
 * @property {Record<number, Question["opening"][]>} [otherOpenings] Both, for each other length.
 * @property {string[]} vulgar
 * @property {string[]} everydayGuesses The familiar words that are not answers.
 * @property {Record<string, string[]>} spellings
 */

/** A download that stalls never fails by itself. Even a slow phone needs far less than this. */
const PATIENCE_MS = 30_000;

let failedImports = 0;

/**
 * Imports a module of data. A browser remembers that an import has failed, and would fail again
 * without trying. So after a failure, the file is asked for under a new address.
 * @param {string} path Its name among the assets.
 */
export async function loadData(path) {
  try {
    return (await import(addressOf(path) + (failedImports ? `?retry=${failedImports}` : "")))
      .default;
  } catch (error) {
    failedImports++;
    throw error;
  }
}

/**
 * Starts a worker, lets `use` ask it about one round after another, and stops it.
 * @template T
 * @param {WordList} list
 * @param {(review: (round: Round) => Promise<Review>, data: ListData) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withCoach(list, use) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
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
    const files = ["coach", "details"].map((name) =>
      loadData(`lists/${config.list.id}/${name}.js`)
    );
    /** @type {ListData} */
    const data = Object.assign({}, ...await Promise.all(files));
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
 * @param {ListData} data
 * @returns {Question}
 */
function questionOf({ guesses, answer, hard, kind, tries }, list, data) {
  const length = lengthOf(answer);
  const asLong = (/** @type {string[]} */ words) =>
    words.filter((word) => lengthOf(word) === length);
  const answers = asLong(list.answers);
  const openings = data.otherOpenings?.[length] ?? [data.opening, data.hardOpening];
  const { word, cost } = openings[Number(hard)];
  return {
    guesses,
    answer,
    hard,
    tries,
    // A player cannot know that a themed list has only one answer of this length.
    challenge: kind === "challenge" || answers.length === 1,
    answers,
    accepted: [...answers, ...asLong(data.everydayGuesses)],
    vulgar: asLong(data.vulgar),
    // The cost was worked out for the list's tries, and a saved game or a challenge may have others.
    opening: tries === list.tries ? { word, cost } : { word },
  };
}
