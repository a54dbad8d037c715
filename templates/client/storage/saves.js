// Saved games: one record each. A write merges with what is there, and destroys nothing.

import { hash } from "../rules/hash.js";
import { modeOf } from "../rules/modes.js";
import { continues, haveSameAnswers, saveNameOf, winnerAndLoser } from "../rules/round.js";
import { fromSave, parseJson, toSave } from "./save-format.js";

/** @import { Round } from "../rules/round.js" */
/** @import { Store } from "./store.js" */

/** @typedef {ReturnType<typeof createSaves>} Saves */

/** @param {Store} store */
export function createSaves(store) {
  const keyOf = (/** @type {Round} */ round) => `game:${round.list}:${saveNameOf(round)}`;
  const textOf = (/** @type {Round} */ round) => JSON.stringify(toSave(round));

  /** @param {string} key */
  function readKey(key) {
    const round = fromSave(parseJson(store.get(key)));
    return round && keyOf(round) === key ? round : undefined;
  }

  /**
   * Keeps a text for good, and once only.
   * @param {string} text
   */
  function setAside(text) {
    store.set(`aside:${hash(text)}-${text.length}`, text);
  }

  return {
    setAside,

    /**
     * @param {string} list
     * @param {string} name
     */
    read: (list, name) => readKey(`game:${list}:${name}`),

    /**
     * Whether anything at all is stored in the round's place.
     * @param {Round} round
     */
    has: (round) => store.get(keyOf(round)) !== null,

    /**
     * Every sound game of a list, or of all lists.
     * @param {string} [list]
     */
    all: (list) =>
      store.keys(list ? `game:${list}:` : "game:").flatMap((key) => readKey(key) ?? []),

    /** The text of every record that is set aside or cannot be read. */
    unread: () =>
      [...store.keys("aside:"), ...store.keys("game:").filter((key) => !readKey(key))]
        .map((key) => String(store.get(key))),

    /**
     * Merges the round with its saved record, and returns the one that stands.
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
