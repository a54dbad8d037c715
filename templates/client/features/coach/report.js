// The coach's report on a finished round.

import { config } from "../../platform/config.js";
import { phrase, t } from "../../platform/messages.js";
import { isOver } from "../../rules/round.js";
import { withoutSeparators } from "../../rules/word.js";
import { actions, button, hint, openDialog, section } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { scoredRow } from "../../ui/scored-row.js";
import { send } from "../shared/send.js";
import { resultAsGrid } from "../shared/shared-text.js";
import { withCoach } from "./ask.js";
import { mark } from "./pictures.js";
import { coachResult, verdictOn } from "./sentences.js";
import { turnView } from "./turn.js";
import { showWhenDone } from "./waiting.js";
import { createWording } from "./wording.js";

/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { AnyRound } from "./ask.js" */
/** @import { Review } from "./review.js" */
/** @import { Wording } from "./wording.js" */

/**
 * Opens the report on the round that is on the board.
 * @param {App} app
 */
export async function openReport(app) {
  const { round } = app.controller.state();
  if (!isOver(round) || !round.guesses.length) return;
  await showReport(app, round, openDialog, (marks) => resultAsGrid(app, round, marks));
}

/**
 * @param {App} app
 * @param {AnyRound} round
 * @param {(title: string, content: HTMLElement) => unknown} openAs `openDialog` or `stackDialog`.
 * @param {(marks: string) => string} textToShare
 */
export async function showReport(app, round, openAs, textToShare) {
  const container = h("div", { class: "coach" });
  openAs(t("coach-title"), container);
  await showWhenDone({
    container,
    work: () => withCoach(app.list, async (ask, data) => ({ review: await ask(round), data })),
    view({ review, data }) {
      const marks = t("coach-marks", { skill: review.skill, luck: review.luck });
      const result = textToShare(marks);
      const share = button(t("coach-share"), () => send(result), true);
      return {
        content: [report(review, round, data), actions(share)],
        spoken: marks,
      };
    },
  });
}

/**
 * @param {Review} review
 * @param {AnyRound} round
 * @param {Details} data
 */
function report(review, round, data) {
  const { answers: [answer], hard, kind } = round;
  const { turns, skill, luck, listed, advice } = review;
  const typedSpellings = "spellings" in round ? round.spellings : {};
  const wording = createWording({ ...data, spellings: { ...data.spellings, ...typedSpellings } });
  return [
    h(
      "p",
      { class: "coach-verdict", "data-coach-summary": true },
      wording.sayAll(verdictOn(turns)),
    ),
    kind === "outside" && outsideNote(round, listed, wording),
    h(
      "div",
      { class: "coach-marks coach-summary" },
      mark("skill", skill, hint(t("coach-skill-help"))),
      mark("luck", luck, hint(t("coach-luck-help"))),
    ),
    hard && hint(t("coach-hard")),
    kind === "challenge" && hint(t("coach-challenge")),
    kind !== "challenge" && kind !== "outside" && !listed && hint(t("coach-unlisted")),
    ...turns.map((turn, index) => turnView(turn, index, answer, wording)),
    // Only a round that was given up could have gone on.
    advice && wording.maySuggest(advice.guess) && h(
      "p",
      { class: "coach-lesson" },
      phrase("coach-gave-up", { count: advice.count, word: wording.advised(advice.guess) }),
    ),
    wording.maySuggest(answer) && coachRound(review, answer, wording),
  ];
}

/**
 * Says what the counts are for, since the coach does not know the other game's words.
 * @param {AnyRound} round
 * @param {boolean} listed Whether the answer is one of the list's.
 * @param {Wording} wording
 */
function outsideNote({ answers: [answer], tries }, listed, { spelled }) {
  return hint([
    ...phrase("review-answer", { word: spelled(answer) }),
    listed ? " " : ` ${t("coach-unlisted")} `,
    t("review-counts", { list: config.list.name, count: tries }),
  ]);
}

/**
 * The section that shows how the coach would have played the same answer.
 * @param {Review} review
 * @param {string} answer
 * @param {Wording} wording
 */
function coachRound(review, answer, { say }) {
  const rows = review.coachGuesses.map((guess) =>
    fill(scoredRow(guess, answer), { "data-coach-word": withoutSeparators(guess) })
  );
  return section(
    t("coach-own"),
    h(
      "div",
      { class: "coach-own" },
      h("div", {}, rows),
      h("p", {}, say(coachResult(review, answer))),
    ),
    hint(t("coach-familiar")),
  );
}
