// Reads years of saved games without holding up the page.

import { nextTask } from "../next-task.js";

/** @import { App } from "../main.js" */

const GAMES_PER_TASK = 400;

/**
 * What `saves.all` returns, read a part at a time.
 * @param {App} app
 * @param {string} id A word list's.
 */
export async function allRounds({ saves, store }, id) {
  const start = `game:${id}:`;
  const rounds = [];
  for (const [index, key] of store.keys(start).entries()) {
    const round = saves.read(id, key.slice(start.length));
    if (round) rounds.push(round);
    if ((index + 1) % GAMES_PER_TASK === 0) await nextTask();
  }
  return rounds;
}
