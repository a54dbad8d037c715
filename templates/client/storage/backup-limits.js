// A player is told how many things of each kind a backup or a move link holds. These limits on the
// size of each thing make that count a bound on what it stores. Puzzles and their results have
// their limits in puzzles.js.

import { readBackup } from "./backup.js";

/** @import { Backup, Refusal } from "./backup.js" */

// Each is in characters of JSON, and well above the largest that the game itself stores.

/** A round of four boards with 13 guesses of 12 tiles, each of several characters, has about 1,200. */
const LARGEST_SAVE = 4000;
/** A friend has up to 21 links of about 120 characters for each list. */
const LARGEST_FRIEND = 40_000;

/** @param {number} size */
const isAtMost = (size) => (/** @type {unknown} */ item) => JSON.stringify(item).length <= size;

/**
 * Reads a backup, without the things that are larger than any that the game stores. They are left
 * out rather than refused: an earlier release accepted them from a forged link, and that player's
 * own backups must still restore.
 * @param {string} text
 * @param {string} site
 * @returns {Backup | Refusal}
 */
export function readBoundedBackup(text, site) {
  const backup = readBackup(text, site);
  if (typeof backup === "string") return backup;
  return {
    ...backup,
    rounds: backup.rounds.filter(isAtMost(LARGEST_SAVE)),
    aside: backup.aside.filter(isAtMost(LARGEST_SAVE)),
    friends: backup.friends.filter(isAtMost(LARGEST_FRIEND)),
  };
}
