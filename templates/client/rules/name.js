// The name under which a player shares results.

import { oneLine } from "./link-code.js";

const NAME_BYTES = 23; // In a friend's link, that leaves room for six guesses of five letters.

/**
 * A name as a link has room for it.
 * @param {string} text
 */
export function fitName(text) {
  const { read } = new TextEncoder().encodeInto(oneLine(text), new Uint8Array(NAME_BYTES));
  return oneLine(text).slice(0, read).trim();
}
