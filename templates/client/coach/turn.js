// One guess in the coach's report.

import { config } from "../config.js";
import { hint } from "../dialogs/dialog.js";
import { phrase, t } from "../messages.js";
import { h, word } from "../views/dom.js";
import { describeBreach } from "../views/status.js";
import { scoredRow } from "../views/tiles.js";
import { mark, split } from "./pictures.js";

/** @import { Turn } from "./review.js" */

/**
 * @param {Turn} turn
 * @param {number} index
 * @param {string} answer
 * @param {string[]} vulgar
 */
export function turnView(turn, index, answer, vulgar) {
  const { guess, before, after, left, best } = turn;
  const isBest = best === guess;
  const bestLabel = phrase(turn.proven ? "coach-best" : "coach-best-found", { word: word(best) });
  const ownLabel = isBest ? bestLabel : phrase("coach-yours", { word: word(guess) });
  const showsBest = !isBest && !vulgar.includes(best);
  return h(
    "section",
    { "data-coach-turn": true },
    h(
      "div",
      { class: "coach-head" },
      h(
        "div",
        {},
        h("h3", {}, t("coach-turn", { number: index + 1 })),
        scoredRow(guess, answer),
      ),
      h("div", { class: "coach-marks" }, mark("skill", turn.skill), mark("luck", turn.luck)),
    ),
    h(
      "p",
      { class: "coach-count" },
      t(after ? "coach-narrowed" : "coach-found", { count: before, after }),
    ),
    left.length > 0 && hint(phrase("coach-left", { words: listOf(left) })),
    before > 1
      ? [split(ownLabel, turn.groups, after || 1), showsBest && split(bestLabel, turn.bestGroups)]
      : showsBest && h("p", {}, bestLabel),
    index === 0 && hint(t("coach-groups-help")),
    h("p", { class: "coach-lesson" }, lesson(turn)),
  );
}

/** @param {Turn} turn */
function lesson({ lesson, guess, best, before, breach }) {
  const repeated = [...guess].find((letter) => guess.split(letter).length > 2) ?? "";
  const values = { word: word(best), letter: word(repeated), total: before };
  const sentence = phrase(`coach-${lesson}`, values);
  return lesson === "clue" && breach ? [...sentence, " ", ...describeBreach(breach)] : sentence;
}

/** @param {string[]} words */
function listOf(words) {
  const parts = new Intl.ListFormat(config.language).formatToParts(words);
  return h("span", {}, parts.map(({ type, value }) => type === "element" ? word(value) : value));
}
