// The questions before giving up, and before a guess that the clues already rule out.

import { t } from "../platform/messages.js";
import { haveSameAnswers, isUnderWay, stillCounts } from "../rules/round.js";
import { askFirst } from "../ui/dialog.js";
import { closeDialogs } from "../platform/history.js";
import { describeViolation } from "../ui/letters.js";

/** @import { State } from "../game/game.js" */
/** @import { App } from "../main.js" */
/** @import { Violation } from "../rules/clues.js" */

/** @param {App} app */
export function askToGiveUp({ game }) {
  const { round, today } = game.state();
  closeDialogs();
  if (!isUnderWay(round)) return;
  const which = !stillCounts(round, today) ? "other" : round.date < today ? "yesterday" : "daily";
  const isSeveral = round.answers.length > 1;
  const ofSeveral = which === "daily" ? "boards-give-up-daily" : "boards-give-up";
  const question = t(isSeveral ? ofSeveral : `give-up-${which}`);
  const yes = t(isSeveral ? "boards-give-up-yes" : "give-up-yes");
  askFirst({ title: t("give-up"), question, yes, no: t("give-up-no") }, () => {
    game.refresh(); // Another tab or midnight may have put another round on the board.
    if (haveSameAnswers(game.state().round, round)) game.giveUp();
  });
}

/**
 * @param {App} app
 * @param {Violation} violation
 * @param {State} asked Typing, another tab or midnight may change it meanwhile.
 * @param {(isSure: boolean) => void} submit
 */
export function askAboutDoubt({ game }, violation, asked, submit) {
  const stillHolds = () => JSON.stringify(game.state()) === JSON.stringify(asked);
  if (!stillHolds() || document.querySelector("dialog[open]")) return;
  const question = [t("doubt-clue"), " ", ...describeViolation(violation)];
  askFirst(
    { title: t("doubt"), question, yes: t("doubt-play"), no: t("doubt-change") },
    () => submit(stillHolds()),
  );
}
