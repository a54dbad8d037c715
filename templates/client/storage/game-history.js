// Reads years of saves in batches, so that the page stays responsive meanwhile.

import { nextTask } from "../platform/tasks.js";

/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */

const SAVES_PER_TASK = 400;

/**
 * Every saved round of one game in one list.
 * @param {{saves: Saves, store: Store}} device
 * @param {string} list
 * @param {string} gameId
 */
export async function readHistory({ saves, store }, list, gameId) {
  const start = `game:${list}:`;
  const rounds = [];
  for (const [index, key] of store.keys(start).entries()) {
    const round = saves.read(list, key.slice(start.length));
    if (round?.gameId === gameId) rounds.push(round);
    if ((index + 1) % SAVES_PER_TASK === 0) await nextTask();
  }
  return rounds;
}
