// The question before giving up.

import { t } from "../messages.js";
import { modeOf } from "../rules/modes.js";
import { isUnderWay } from "../rules/round.js";
import { closeDialogs, confirm } from "./dialog.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export function open({ game, go }) {
  const { round } = game.state();
  closeDialogs();
  if (!isUnderWay(round)) return;
  const question = t(modeOf(round).counts ? "give-up-daily" : "give-up-other");
  confirm({ title: t("give-up"), question, yes: t("give-up-yes"), no: t("give-up-no") }, () => {
    game.refresh(); // Another tab or midnight may have put another round on the board.
    if (game.state().round.answer !== round.answer) return;
    if (game.giveUp) game.giveUp();
    else go({ mode: "practice", isNew: true }); // All that the dice did in the first game.js.
  });
}
