// The end of a round with several boards: its words and their meanings, sharing, and the review.

import { formatNumber, phrase, t } from "../../platform/messages.js";
import { boardsOf, isSolved, isWon } from "../../rules/round.js";
import { actions, hint, openDialog, sign } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { word, written } from "../../ui/letters.js";
import { meaning } from "../shared/meaning.js";
import { nextLine, shareButton, spelled } from "../shared/ending.js";
import { resultAsGrid } from "../shared/shared-text.js";
import { reviewBoards } from "./review.js";

/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { Ending } from "../shared/ending.js" */

/**
 * @param {App} app
 * @param {Details} details
 * @returns {Ending}
 */
export function boardsEnding(app, details) {
  const { round } = app.controller.state();
  const { answers } = round;
  const verdict = isWon(round)
    ? t("boards-won", { count: round.guesses.length })
    : t("boards-lost", { found: boardsOf(round).filter(isSolved).length, total: answers.length });
  const words = () =>
    boardsOf(round).flatMap((board, index) => [
      index > 0 && ", ",
      !isWon(round) && (isSolved(board) ? "✓\u00a0" : "✗\u00a0"),
      word(written(board.answer)),
    ]);
  const content = [
    h("h2", {}, verdict),
    h("p", { class: "board-words" }, words()),
    actions(
      shareButton(() => resultAsGrid(app, round)),
      h("button", { class: "button", "data-action": "boards-review" }, t("boards-review")),
    ),
    nextLine(app),
    h(
      "dl",
      { class: "board-meanings" },
      answers.flatMap((
        answer,
      ) => [h("dt", {}, spelled(answer, details)), h("dd", {}, meaning(answer))]),
    ),
  ];
  return { content, spoken: [verdict, " ", ...words()] };
}

/**
 * The try that solved each board, two to a line, as the boards are arranged on a phone.
 * @param {Round} round
 */
export function triesByBoard(round) {
  const marks = boardsOf(round).map((board) =>
    isSolved(board) ? `✅ ${board.guesses.length}` : "❌ X"
  );
  return marks.flatMap((mark, index) => index % 2 ? [] : `${mark}  ${marks[index + 1]}`);
}

/** @param {App} app */
export function openReview({ controller, list }) {
  const { round } = controller.state();
  if (!round.finished) return;
  const boards = reviewBoards(round, list.answers);
  const head = boards.map(({ answer }) => h("th", { scope: "col" }, word(written(answer))));
  const rows = round.guesses.map((guess, turn) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${formatNumber(turn + 1)} `, word(written(guess))),
      boards.map(({ left, missed }) => countCell(left.at(turn), missed === turn + 1)),
    )
  );
  const misses = boards.filter(({ missed }) => missed).map(({ answer, missed }) =>
    h("p", {}, phrase("boards-missed", { number: missed, word: word(written(answer)) }))
  );
  openDialog(
    t("boards-review"),
    hint(t("boards-review-hint")),
    h(
      "table",
      { class: "board-review" },
      h("thead", {}, h("tr", {}, h("td"), head)),
      h("tbody", {}, rows),
    ),
    misses,
  );
}

/**
 * @param {number | undefined} left Nothing, if the board was solved before this guess.
 * @param {boolean} isMissed
 */
function countCell(left, isMissed) {
  if (left !== 0) {
    return h("td", { class: isMissed && "missed" }, left !== undefined && formatNumber(left));
  }
  return h("td", {}, sign("✓", t("text-solved")));
}
