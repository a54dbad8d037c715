// Takes the notice above the board away when its cause is gone.

import { find } from "./dom.js";

/** The key of the notice that is showing, if one is. */
export const shownNotice = () => find("#notice").hidden ? undefined : find("#notice").dataset.about;

/** @param {string[]} keys */
export function clearNotice(...keys) {
  if (keys.includes(`${shownNotice()}`)) find("#notice").hidden = true;
}
