// The coach's report on the round just finished.

import { config } from "../config.js";
import { actions, button, hint, openDialog, section } from "../dialogs/dialog.js";
import { send } from "../dialogs/send.js";
import { phrase, t } from "../messages.js";
import { isOver } from "../rules/round.js";
import { plain } from "../rules/shape.js";
import { resultAsGrid } from "../sharing.js";
import { fill, h } from "../views/dom.js";
import { scoredRow } from "../views/tiles.js";
import { withCoach } from "./ask.js";
import { mark } from "./pictures.js";
import { turnView } from "./turn.js";
import { verdict } from "./verdict.js";
import { showWhenDone } from "./waiting.js";
import { createWording } from "./wording.js";

/** @import { App } from "../main.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { ListData } from "./ask.js" */
/** @import { Review } from "./review.js" */

/** @param {App} app */
export async function open(app) {
  const { round } = app.game.state();
  if (!isOver(round) || !round.guesses.length) return;
  const place = h("div", { class: "coach" });
  await showWhenDone({
    place,
    waiting: "coach-working",
    work: () => withCoach(app.list, async (ask, data) => ({ review: await ask(round), data })),
    reveal: () => openDialog(t("coach-title"), place),
    view({ review, data }) {
      const marks = t("coach-marks", { skill: review.skill, luck: review.luck });
      const result = resultAsGrid(app, round, marks);
      const share = button(t("coach-share"), () => send(result), true);
      return { content: [report(review, round, data), actions(share)], spoken: marks };
    },
  });
}

/**
 * @param {Review} review
 * @param {Round} round
 * @param {ListData} data
 */
function report({ turns, skill, luck, own, listed, advice }, { answer, hard, kind }, data) {
  const wording = createWording(data);
  return [
    verdict(turns, wording),
    h(
      "div",
      { class: "coach-marks coach-summary" },
      mark("skill", skill, hint(t("coach-skill-help"))),
      mark("luck", luck, hint(t("coach-luck-help"))),
    ),
    (config.list.hasClues || config.list.anyLetters) && hint(t("coach-themed")),
    hard && hint(t("coach-hard")),
    kind === "challenge" ? hint(t("coach-challenge")) : !listed && hint(t("coach-unlisted")),
    ...turns.map((turn, index) => turnView(turn, index, answer, data.vulgar, wording)),
    // Only a round that was given up could have gone on.
    advice && wording.maySuggest(advice.guess) && h(
      "p",
      { class: "coach-lesson" },
      phrase("coach-gave-up", { count: advice.count, word: wording.advised(advice.guess) }),
    ),
    wording.maySuggest(answer) && ownRound(own, answer),
  ];
}

/**
 * @param {string[]} guesses
 * @param {string} answer
 */
function ownRound(guesses, answer) {
  const key = guesses.includes(answer) ? "coach-own-won" : "coach-own-lost";
  const rows = guesses.map((guess) =>
    fill(scoredRow(guess, answer), { "data-coach-word": plain(guess) })
  );
  return section(
    t("coach-own"),
    h(
      "div",
      { class: "coach-own" },
      h("div", {}, rows),
      h("p", {}, t(key, { count: guesses.length })),
    ),
    hint(t("coach-familiar")),
  );
}
