// The end of a puzzle's word: the way to the next, and after the last one result to share.

import { config } from "../../../platform/config.js";
import { phrase, t } from "../../../platform/messages.js";
import { withDate } from "../../../platform/sentences.js";
import { isWon } from "../../../rules/round.js";
import { actions } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { shareButton, verdict } from "../../shared/ending.js";
import { squaresOf, triesOf } from "../../shared/shared-text.js";
import { encodeResult } from "./result-code.js";

/** @import { App } from "../../../main.js" */
/** @import { Round } from "../../../rules/round.js" */
/** @import { Ending } from "../../shared/ending.js" */
/** @import { Play } from "./route.js" */

const MARKS_IN_A_LINE = 10;

/**
 * @param {App} app
 * @param {Play} play
 * @param {number} index
 * @returns {Ending}
 */
export function puzzleEnding(app, play, index) {
  const { round } = app.controller.state();
  const theWord = () =>
    phrase("the-word-was", {
      word: h("bdi", { class: "word entry", translate: "no" }, play.puzzle.entries[index].text),
    });
  return {
    spoken: [verdict(round), " ", ...theWord()],
    content: [h("h2", {}, verdict(round)), h("p", {}, theWord()), ...whatNext(app, play)],
  };
}

/**
 * @param {App} app
 * @param {Play} play
 */
function whatNext(app, play) {
  const next = play.firstUnfinished();
  if (next >= 0 && play.dateOf(next) > app.controller.state().today) {
    return [h("p", { class: "next" }, withDate("next-word-on", play.dateOf(next)))];
  }
  if (next >= 0) {
    const onclick = () => app.go(play.routeTo(next));
    const attributes = { class: "button primary", "data-action": "next", onclick };
    return [actions(h("button", attributes, t("puzzle-next")))];
  }
  const rounds = play.rounds().flatMap((round) => round ?? []);
  const count = rounds.length;
  return [
    count > 1 && h("p", {}, t("puzzle-found", { found: rounds.filter(isWon).length, count })),
    actions(shareButton(() => wholeResult(app, play, rounds))),
    h("p", { class: "hint" }, t("puzzle-share-hint")),
  ];
}

/**
 * @param {App} app
 * @param {Play} play
 * @param {Round[]} rounds
 */
function wholeResult(app, { puzzle, link }, rounds) {
  const [first, ...more] = rounds;
  const found = rounds.filter(isWon).length;
  const score = more.length
    ? t("puzzle-found", { found, count: rounds.length })
    : `${triesOf(first)}/${first.tries}`;
  const marks = rounds.map(triesOf).join(" ").match(
    new RegExp(`(\\S+ ?){1,${MARKS_IN_A_LINE}}`, "g"),
  );
  return [
    [config.title, t("kind-puzzle"), puzzle.title, score].filter(Boolean).join(" · "),
    ...more.length
      ? marks?.map((line) => line.trim()) ?? []
      : squaresOf(app, first.guesses, first.answers[0]),
    `${link}.${encodeResult(puzzle, rounds.map(({ guesses }) => guesses))}`,
  ].join("\n");
}
