// The letters that were typed and not yet entered, so that a reload or another page loses none.

import { modeOf } from "../rules/modes.js";
import { EMPTY_ROW } from "../rules/open-row.js";
import { keyPrefixOf, saveNameOf, tilesIn } from "../rules/round.js";
import { isTile } from "../rules/word.js";
import { parseJson } from "./save-format.js";

/** @import { OpenRow } from "../rules/open-row.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Store } from "./store.js" */

/** @typedef {ReturnType<typeof createDrafts>} Drafts */

/**
 * Each tab reads a round's letters from storage once and then works on its copy, so two tabs never
 * type into each other's row.
 * @param {Store} store
 */
export function createDrafts(store) {
  /** @type {Map<string, OpenRow>} */
  const rows = new Map();

  const keyOf = (/** @type {Round} */ round, name = saveNameOf(round)) =>
    `draft:${round.list}:${name}`;

  /**
   * Before 3.0.0, the draft of a daily round's first guess had no date in its key. The next such
   * round that is opened takes it over.
   * @param {Round} round
   */
  function migrate(round) {
    const oldKey = keyOf(round, `${keyPrefixOf(round.gameId)}daily`);
    const text = store.get(oldKey);
    if (text && modeOf(round).isCounted && !round.guesses.length) {
      store.set(keyOf(round), text);
      store.remove(oldKey);
    }
  }

  return {
    /** @param {Round} round */
    get(round) {
      const key = keyOf(round);
      if (!rows.has(key)) migrate(round);
      const row = validRow(rows.get(key) ?? parseJson(store.get(key)), tilesIn(round));
      rows.set(key, row);
      return row;
    },

    /**
     * @param {Round} round
     * @param {OpenRow} row
     */
    set(round, row) {
      const key = keyOf(round);
      rows.set(key, row);
      if (row.letters.length) store.set(key, JSON.stringify(row));
      else store.remove(key);
    },

    /** Has every row read again, for a page that comes back after the player typed elsewhere. */
    forget: () => rows.clear(),
  };
}

/**
 * @param {any} row Anything at all.
 * @param {number} length
 * @returns {OpenRow}
 */
function validRow(row, length) {
  const { letters, cursor, typed = [] } = row ?? {};
  const isValid = Array.isArray(letters) && letters.length <= length &&
    letters.every((letter) => letter === "" || isTile(letter)) &&
    isBelow(length + 1)(cursor) && Array.isArray(typed) && typed.every(isBelow(length));
  return isValid ? { letters, cursor, typed } : EMPTY_ROW;
}

/** @param {number} limit */
const isBelow = (limit) => (/** @type {any} */ value) =>
  Number.isInteger(value) && value >= 0 && value < limit;
