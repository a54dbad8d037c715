// The coach's report on the round just finished.

import { config } from "../config.js";
import { actions, button, hint, openDialog, section } from "../dialogs/dialog.js";
import { send } from "../dialogs/send.js";
import { loadGroup } from "../late.js";
import { t } from "../messages.js";
import { isOver } from "../rules/round.js";
import { resultAsGrid } from "../sharing.js";
import { fill, h, replace } from "../views/dom.js";
import { scoredRow } from "../views/tiles.js";
import { mark } from "./pictures.js";
import { turnView } from "./turn.js";

/** @import { App } from "../main.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Question, Review } from "./review.js" */

/** @typedef {Pick<Question, "opening" | "vulgar"> & {hardOpening: Question["opening"]}} ListData */

/** @param {App} app */
export async function open(app) {
  const { round } = app.game.state();
  if (!isOver(round)) return;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  try {
    /** @type {Promise<{default: ListData}>} */
    const loading = import(`../lists/${config.list.id}/coach.js`);
    const reviewing = ask(worker, loading.then((data) => questionOf(round, app, data.default)));
    const status = h("p", { role: "status" });
    const body = h("div", { class: "coach" }, status);
    const opening = loadGroup("coach").then(() => {
      status.append(t("coach-working"));
      openDialog(t("coach-title"), body);
    });
    const [review, { default: { vulgar } }] = await Promise.all([reviewing, loading, opening]);
    const marks = t("coach-marks", { skill: review.skill, luck: review.luck });
    const result = resultAsGrid(app, round, marks);
    const share = button(t("coach-share"), () => send(result), true);
    fill(body, {}, report(review, round, vulgar), actions(share));
    replace(fill(status, { class: "spoken" }), marks);
  } finally {
    worker.terminate();
  }
}

/**
 * @param {Round} round
 * @param {App} app
 * @param {ListData} data
 * @returns {Question}
 */
function questionOf({ guesses, answer, hard }, { list }, { opening, hardOpening, vulgar }) {
  const words = { answers: list.answers, accepted: [...list.accepted], vulgar };
  return { guesses, answer, hard, opening: hard ? hardOpening : opening, ...words };
}

/**
 * @param {Worker} worker
 * @param {Promise<Question>} question
 * @returns {Promise<Review>}
 */
function ask(worker, question) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    question.then((data) => worker.postMessage(data), reject);
  });
}

/**
 * @param {Review} review
 * @param {Round} round
 * @param {string[]} vulgar
 */
function report({ turns, skill, luck, own, listed }, { answer, hard }, vulgar) {
  return [
    h(
      "div",
      { class: "coach-marks coach-summary" },
      mark("skill", skill, hint(t("coach-skill-help"))),
      mark("luck", luck, hint(t("coach-luck-help"))),
    ),
    hard && hint(t("coach-hard")),
    !listed && hint(t("coach-unlisted")),
    ...turns.map((turn, index) => turnView(turn, index, answer, vulgar)),
    // A friend can send a vulgar word, which the coach will not play.
    !vulgar.includes(answer) && ownRound(own, answer),
  ];
}

/**
 * @param {string[]} guesses
 * @param {string} answer
 */
function ownRound(guesses, answer) {
  const key = guesses.includes(answer) ? "coach-own-won" : "coach-own-lost";
  return section(
    t("coach-own"),
    h(
      "div",
      { class: "coach-own" },
      h("div", {}, guesses.map((guess) => scoredRow(guess, answer))),
      h("p", {}, t(key, { count: guesses.length })),
    ),
  );
}
