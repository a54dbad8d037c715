// The alphabet that keys are folded to and tiles are drawn in. It is the list's, except during a
// puzzle in another language. It is a global, because the script that listens to the keys is
// written into the page and shares no modules with main.js.

/** @import { ListConfig } from "./config.js" */

const shared = /** @type {{roundAlphabet?: ListConfig}} */ (globalThis);

/** @param {ListConfig} list */
export const alphabetOfRound = (list) => shared.roundAlphabet ?? list;

/** @param {ListConfig | undefined} alphabet Nothing restores the list's. */
export function setAlphabetOfRound(alphabet) {
  shared.roundAlphabet = alphabet;
}
