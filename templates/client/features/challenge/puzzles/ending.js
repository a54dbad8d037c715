// The end of a puzzle's word: the way to the next, and the result so far to send.

import { phrase, t } from "../../../platform/messages.js";
import { withDate } from "../../../platform/sentences.js";
import { isWon } from "../../../rules/round.js";
import { actions } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { verdict } from "../../shared/ending.js";
import { resultForm } from "./send-result.js";

/** @import { App } from "../../../main.js" */
/** @import { Ending } from "../../shared/ending.js" */
/** @import { Play } from "./route.js" */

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
  const canGoOn = next >= 0 && play.dateOf(next) <= app.controller.state().today;
  const form = resultForm(app, play.puzzle, !canGoOn);
  if (canGoOn) {
    const onclick = () => app.go(play.routeTo(next));
    const attributes = { class: "button primary", "data-action": "next", onclick };
    return [actions(h("button", attributes, t("puzzle-next"))), form];
  }
  if (next >= 0) {
    return [h("p", { class: "next" }, withDate("next-word-on", play.dateOf(next))), form];
  }
  const rounds = play.rounds().flatMap((round) => round ?? []);
  const count = rounds.length;
  return [
    count > 1 && h("p", {}, t("puzzle-found", { found: rounds.filter(isWon).length, count })),
    form,
  ];
}
