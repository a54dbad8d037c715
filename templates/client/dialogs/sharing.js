// The result as squares and as words, and the round as a challenge.

import { t } from "../messages.js";
import { isOver } from "../rules/round.js";
import { invitation, resultAsGrid, resultAsText } from "../sharing.js";
import { h } from "../views/dom.js";
import { actions, button, hint, openDialog, section } from "./dialog.js";
import { copy, hasShareSheet, send } from "./send.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export function open(app) {
  const { round } = app.game.state();
  if (!isOver(round)) return;
  openDialog(
    t("sharing"),
    version(t("as-squares"), resultAsGrid(app, round)),
    version(t("as-words"), resultAsText(app, round)),
    thisRound(app),
  );
}

/**
 * Offers the round just played as a challenge.
 * @param {App} app
 */
export function thisRound({ game }) {
  const { round } = game.state();
  return section(
    t("challenge-round"),
    hint(t("challenge-round-hint")),
    actions(button(t(hasShareSheet() ? "send-link" : "copy-link"), () => send(invitation(round)))),
  );
}

/**
 * @param {string} title
 * @param {string} text
 */
function version(title, text) {
  return section(
    title,
    h("p", { class: "preview", translate: "no" }, text),
    actions(
      button(t("copy"), () => copy(text)),
      hasShareSheet() && button(t("share-sheet"), () => send(text)),
    ),
  );
}
