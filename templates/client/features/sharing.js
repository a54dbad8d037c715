// The result as squares and as words, and the round as a challenge.

import { isLeftOut } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { withDate } from "../platform/sentences.js";
import { daysBetween } from "../rules/dates.js";
import { boardsOf, isDated } from "../rules/round.js";
import { actions, button, hint, openDialog, section } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy, hasShareSheet, send } from "./shared/send.js";
import { invitation, resultAsGrid, resultAsText } from "./shared/shared-text.js";

/** @import { App } from "../main.js" */
/** @import { Round } from "../rules/round.js" */

/** @param {App} app */
export function openSharing(app) {
  const { round } = app.game.state();
  if (!round.finished) return;
  openDialog(
    t("sharing"),
    version(t("as-squares"), resultAsGrid(app, round)),
    version(t("as-words"), resultAsText(app, round)),
    canSendOn(round) && thisRound(app),
  );
}

/**
 * A puzzle's word may need a clue or keys that a challenge cannot carry.
 * @param {Round} round
 */
export const canSendOn = ({ finished, puzzle, answers }) =>
  finished && !puzzle && answers.length === 1 && !isLeftOut("challenge");

/**
 * Offers the round just played as a challenge.
 * @param {App} app
 */
export function thisRound({ game }) {
  const { round, today } = game.state();
  // Somewhere it is still, or already, the day of this word.
  const mayCount = isDated(round) && Math.abs(daysBetween(round.date, today)) <= 1;
  const counts = (/** @type {string} */ key) => withDate(key, round.date);
  const text = invitation(boardsOf(round)[0]).replace(
    "\n",
    mayCount ? ` ${counts("invitation-counts")}\n` : "\n",
  );
  return section(
    t("challenge-round"),
    hint([t("challenge-round-hint"), mayCount && ` ${counts("challenge-round-counts")}`]),
    actions(button(t(hasShareSheet() ? "send-link" : "copy-link"), () => send(text))),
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
      // Some apps keep only the link of a text that has one.
      button(t("copy-without-link"), () => copy(text.replace(/\n\S+:\/\/\S+$/, ""))),
    ),
  );
}
