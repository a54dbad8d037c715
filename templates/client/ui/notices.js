// The notice above the board. Unlike a toast it does not go by itself. It has room for two messages:
// one about the round on the board, such as what became of a link, and one about anything else.

import { t } from "../platform/messages.js";
import { find, h, replace } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Notice
 * @property {Child | Child[]} [text] By default, the message of the notice's key.
 * @property {Child} [offer] A link or a button.
 * @property {boolean} [isAboutRound] It goes when another round comes on the board.
 * @property {() => void} [onDismiss]
 */

/** @type {(Notice & {key: string})[]} The latest first. */
let shown = [];

/** The keys of the messages that are showing. */
export const shownNotices = () => shown.map(({ key }) => key);

/**
 * Shows a message until it is dismissed, or its cause is gone.
 * @param {string} key
 * @param {Notice} [notice]
 */
export function showNotice(key, notice = {}) {
  draw([{ key, ...notice }, ...shown.filter((each) => each.isAboutRound !== notice.isAboutRound)]);
}

/** @param {string} action Its `data-action`, which is its label's key too. */
export const linkButton = (action) =>
  h("button", { class: "link", "data-action": action }, t(action));

/** @param {string} key */
export const clearNotice = (key) => draw(shown.filter((each) => each.key !== key));

export const clearRoundNotice = () => draw(shown.filter((each) => !each.isAboutRound));

/** Of two messages, only the one about the round goes, since dismissing a waiting challenge declines it. */
export function dismissNotice() {
  if (shown[1]) return clearRoundNotice();
  shown[0]?.onDismiss?.();
  draw([]);
}

/** @param {typeof shown} notices */
function draw(notices) {
  // Drawing the same messages again would have a screen reader repeat them.
  if (notices.length === shown.length && notices[0] === shown[0]) return;
  shown = notices;
  const lines = shown.map(({ key, text = t(key), offer }) => h("div", {}, text, " ", offer));
  replace(find("#notice-text"), lines);
  find("#notice").hidden = !shown.length;
}
