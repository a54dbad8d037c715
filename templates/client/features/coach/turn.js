// One guess in the coach's report.

import { phrase, t } from "../../platform/messages.js";
import { hint } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { scoredRow } from "../../ui/scored-row.js";
import { mark, split } from "./pictures.js";
import { barsOf, countOf, lessonOn } from "./sentences.js";

/** @import { Turn } from "./review.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @param {Turn} turn
 * @param {number} index
 * @param {string} answer
 * @param {Wording} wording
 */
export function turnView(turn, index, answer, wording) {
  const { guess, before, after, left } = turn;
  const lesson = wording.sayAll(lessonOn(turn));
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
    (before > 1 || after > 0) && h("p", { class: "coach-count" }, wording.say(countOf(turn))),
    left.length > 0 && after < before &&
      hint(phrase("coach-left", { words: wording.listOf(left, "coach-left") })),
    lesson.length > 0 && h("p", { class: "coach-lesson" }, lesson),
    before > 1 && groupsOf(turn, wording),
  );
}

/**
 * The bar charts of the groups, in a section that starts collapsed.
 * @param {Turn} turn
 * @param {Wording} wording
 */
function groupsOf(turn, { say, maySuggest }) {
  const bars = barsOf(turn).filter(({ label }) => maySuggest(label.advised ?? ""));
  return h(
    "details",
    {},
    h("summary", {}, t("coach-show-groups")),
    bars.map(({ label, caption, groups }, index) => {
      // The player's bar is first, and highlights the answer's group. After a win its size is 1.
      const highlightedSize = index === 0 ? Math.max(turn.after, 1) : 0;
      return split(say(label), say(caption), groups, highlightedSize);
    }),
    hint(t("coach-groups-help")),
  );
}
