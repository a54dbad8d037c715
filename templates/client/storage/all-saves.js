// Reading many saves at once, for statistics and backups. The first guess needs none of this.

import { nextTask } from "../platform/tasks.js";

/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */

/** @typedef {{saves: Saves, store: Store}} Device */

const SAVES_PER_TASK = 400;

/**
 * Every saved round of a list, or of all lists.
 * @param {Device} device
 * @param {string} [list]
 */
export function savedRounds({ saves, store }, list) {
  return store.keys(list ? `game:${list}:` : "game:").flatMap((key) => saves.readKey(key) ?? []);
}

/**
 * The text of every save that is set aside or cannot be read.
 * @param {Device} device
 */
export function unreadSaves({ saves, store }) {
  const damaged = store.keys("game:").filter((key) => !saves.readKey(key));
  return [...store.keys("aside:"), ...damaged].map((key) => String(store.get(key)));
}

/**
 * Every saved round of one game in one list. There may be years of them, so they are read in
 * batches, between which the page can respond.
 * @param {Device} device
 * @param {string} list
 * @param {string} gameId
 */
export async function readHistory({ saves, store }, list, gameId) {
  const rounds = [];
  for (const [index, key] of store.keys(`game:${list}:`).entries()) {
    const round = saves.readKey(key);
    if (round?.gameId === gameId) rounds.push(round);
    if ((index + 1) % SAVES_PER_TASK === 0) await nextTask();
  }
  return rounds;
}
