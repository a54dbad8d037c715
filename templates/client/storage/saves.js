// The saved rounds, each under a key of its own. A write compares the round with the save that is
// there, and keeps the better of the two (see rules/merging.js). If the other has different guesses,
// it is copied to an `aside:` key. Only a practice round is simply replaced by the next.

import { hash } from "../rules/hash.js";
import { modeOf } from "../rules/modes.js";
import { continues, winnerAndLoser } from "../rules/merging.js";
import { haveSameAnswers, saveNameOf } from "../rules/round.js";
import { fromSave, parseJson, toSave } from "./save-format.js";

/** @import { Round } from "../rules/round.js" */
/** @import { Store } from "./store.js" */

/** @typedef {ReturnType<typeof createSaves>} Saves */

/** @param {Store} store */
export function createSaves(store) {
  const keyOf = (/** @type {Round} */ round) => `game:${round.list}:${saveNameOf(round)}`;
  const textOf = (/** @type {Round} */ round) => JSON.stringify(toSave(round));

  /**
   * Nothing, unless the key has a valid save that belongs under it.
   * @param {string} key
   */
  function readKey(key) {
    const round = fromSave(parseJson(store.get(key)));
    return round && keyOf(round) === key ? round : undefined;
  }

  /**
   * Stores a text permanently. Its key comes from the text, so the same one is stored only once.
   * @param {string} text
   */
  function setAside(text) {
    store.set(`aside:${hash(text)}-${text.length}`, text);
  }

  return {
    readKey,
    setAside,

    /**
     * @param {string} list
     * @param {string} name What `saveNameOf` gives for the round.
     */
    read: (list, name) => readKey(`game:${list}:${name}`),

    /**
     * Whether anything at all is stored under the round's key.
     * @param {Round} round
     */
    has: (round) => store.get(keyOf(round)) !== null,

    /**
     * Merges the round with its save, and returns the version that is now saved.
     * @param {Round} round
     */
    put(round) {
      const key = keyOf(round);
      const text = store.get(key);
      const saved = readKey(key);
      let kept = round;
      if (!saved) {
        if (text) setAside(text);
      } else if (!modeOf(round).isDisposable || haveSameAnswers(round, saved)) {
        const [winner, loser] = winnerAndLoser(round, saved);
        if (!continues(winner, loser)) setAside(textOf(loser));
        kept = winner;
      }
      if (textOf(kept) !== text) store.set(key, textOf(kept));
      return kept;
    },
  };
}
