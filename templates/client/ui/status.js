// Brief messages: a toast is shown over the board, and an announcement only goes to screen readers.

import { find, h, replace } from "./dom.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 3000;

let timer = 0;

/**
 * Shows a message for a moment; with none, takes the last one away.
 * @param {Child | Child[]} [message]
 */
export function toast(message) {
  replace(find("#toast"), message && h("p", {}, message));
  clearTimeout(timer);
  if (message) timer = globalThis.setTimeout(toast, TOAST_MS);
}

/** @param {Child | Child[]} message */
export function announce(message) {
  const log = find("#announcer");
  log.append(h("p", {}, message));
  if (log.children.length > 2) log.children[0].remove();
}
