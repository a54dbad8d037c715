// The questions before giving up, and before a guess that the clues already rule out.

import { t } from "../platform/messages.js";
import { haveSameAnswers, isUnderWay, stillCounts } from "../rules/round.js";
import { askFirst } from "../ui/dialog.js";
import { closeDialogs } from "../platform/history.js";
import { describeViolation } from "../ui/letters.js";
import { gameOf } from "./shared/games.js";

/** @import { State } from "../game/controller.js" */
/** @import { App } from "../main.js" */
/** @import { Violation } from "../rules/clues.js" */

/** @param {App} app */
export function askToGiveUp(app) {
  const { controller, list } = app;
  const { round, today } = controller.state();
  closeDialogs();
  if (!isUnderWay(round)) return;
  let question = t("give-up-other");
  if (stillCounts(round, today)) {
    const isDayOff = list.daysOff?.includes(round.date);
    question = t("give-up-counts") + (isDayOff ? "" : ` ${t("give-up-streak")}`);
  }
  const yes = t(gameOf(app, round).giveUpKey);
  askFirst({ title: t("give-up"), question, yes, no: t("give-up-no") }, () => {
    controller.refresh(); // Another tab or midnight may have put another round on the board.
    if (haveSameAnswers(controller.state().round, round)) controller.giveUp();
  });
}

/**
 * @param {App} app
 * @param {Violation} violation
 * @param {State} asked The state when Enter was pressed. Typing, another tab or midnight may change
 *   it meanwhile.
 * @param {(isSure: boolean) => void} submit
 */
export function askAboutDoubt({ controller }, violation, asked, submit) {
  const isUnchanged = () => JSON.stringify(controller.state()) === JSON.stringify(asked);
  if (!isUnchanged() || document.querySelector("dialog[open]")) return;
  const remark = asked.route.dailyGame.remarkOn?.({ is: "against-clues", violation }, asked.round);
  const question = remark ?? [t("doubt-clue"), " ", ...describeViolation(violation)];
  askFirst(
    { title: t("doubt"), question, yes: t("doubt-play"), no: t("doubt-change") },
    () => submit(isUnchanged()),
  );
}
