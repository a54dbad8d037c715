// The notice above the board. There is one at a time, and unlike a toast it does not go by itself.

import { t } from "../platform/messages.js";
import { fill, find, h, replace } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Notice
 * @property {Child | Child[]} [text] By default, the message of the notice's key.
 * @property {Child} [offer] A link or a button.
 * @property {boolean} [isAboutRound] It goes when another round comes on the board.
 * @property {() => void} [onDismiss]
 */

/** @type {Notice & {key: string} | undefined} */
let shown;

/** The key of the notice that is showing, if one is. */
export const shownNotice = () => shown?.key;

/**
 * Shows a message until it is dismissed, or its cause is gone.
 * @param {string} key
 * @param {Notice} [notice]
 */
export function showNotice(key, notice = {}) {
  shown = { key, ...notice };
  replace(find("#notice-text"), notice.text ?? t(key), " ", notice.offer);
  fill(find("#notice"), { hidden: false, "data-about": key });
}

/** @param {string} action Its `data-action`, which is its label's key too. */
export const linkButton = (action) =>
  h("button", { class: "link", "data-action": action }, t(action));

/** @param {string} key */
export function clearNotice(key) {
  if (shown?.key === key) hide();
}

export function clearRoundNotice() {
  if (shown?.isAboutRound) hide();
}

export function dismissNotice() {
  shown?.onDismiss?.();
  hide();
}

function hide() {
  shown = undefined;
  find("#notice").hidden = true;
}
