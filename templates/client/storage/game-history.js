// Reading years of saved games without holding the page up.

import { nextTask } from "../platform/tasks.js";

/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */

const GAMES_PER_TASK = 400;

/**
 * Every sound game of a list that has so many boards.
 * @param {{saves: Saves, store: Store}} device
 * @param {string} list
 * @param {number} boards
 */
export async function readHistory({ saves, store }, list, boards) {
  const start = `game:${list}:`;
  const rounds = [];
  for (const [index, key] of store.keys(start).entries()) {
    const round = saves.read(list, key.slice(start.length));
    if (round?.answers.length === boards) rounds.push(round);
    if ((index + 1) % GAMES_PER_TASK === 0) await nextTask();
  }
  return rounds;
}
