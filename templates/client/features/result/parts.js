// What the results of all modes have in common.

import { t } from "../../platform/messages.js";
import { isWon } from "../../rules/round.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { hasShareSheet, send } from "../share/send.js";

/** @import { Round } from "../../rules/round.js" */

/** @param {Round} round */
export function verdict(round) {
  return isWon(round) ? t("won", { count: round.guesses.length }) : t("lost");
}

/** @param {() => string} text */
export function shareButton(text) {
  const isSheet = hasShareSheet();
  return h(
    "button",
    { class: "button primary", "data-action": "share", onclick: () => send(text()) },
    icon(isSheet ? "share" : "copy"),
    t(isSheet ? "share-sheet" : "share"),
  );
}
