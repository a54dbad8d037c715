// One guess in the coach's report.

import { phrase, t } from "../../platform/messages.js";
import { lettersOf } from "../../rules/word.js";
import { hint } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { describeBreach, scoredRow, word } from "../../ui/letters.js";
import { FEW_ANSWERS, TOP_MARK } from "./lessons.js";
import { mark, split } from "./pictures.js";

/** @import { Turn } from "./review.js" */
/** @import { Wording } from "./wording.js" */

/** These lessons blame a guess for not being a possible answer, so they go on to say why not. */
const ABOUT_IMPOSSIBLE_GUESSES = ["one-left", "last-miss", "cannot-win", "clue"];

/**
 * @param {Turn} turn
 * @param {number} index
 * @param {string} answer
 * @param {Wording} wording
 */
export function turnView(turn, index, answer, wording) {
  const { guess, before, after, left } = turn;
  const lesson = lessonOn(turn, wording);
  const hasLesson = lesson.some((piece) => piece !== " ");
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
    (before > 1 || after > 0) && h("p", { class: "coach-count" }, countOf(turn)),
    left.length > 0 && after < before &&
      hint(phrase("coach-left", { words: wording.listOf(left, "coach-left") })),
    hasLesson && h("p", { class: "coach-lesson" }, lesson),
    before > 1 && groupsOf(turn, wording),
  );
}

/** @param {Turn} turn */
function countOf({ before, after }) {
  const key = after === before ? "coach-unchanged" : after ? "coach-narrowed" : "coach-found";
  return t(key, { count: before, after });
}

/**
 * @param {Turn} turn
 * @param {Wording} wording
 */
function lessonOn(turn, { advised, listOf, maySuggest, reasonFor, sayOnce }) {
  const { lesson, guess, best, before, breach, tested } = turn;
  const repeated = lettersOf(guess).find((letter, place, all) => all.lastIndexOf(letter) > place) ??
    "";
  const values = { word: advised(best), letter: word(repeated), total: before };
  const isImpossible = ABOUT_IMPOSSIBLE_GUESSES.includes(lesson) ||
    lesson === "vague" && !turn.couldWin && before <= FEW_ANSWERS;
  const isPraised = lesson === "strong" || lesson === "probe";
  const whyImpossible = breach
    ? [t("coach-knew"), " ", ...describeBreach(breach)]
    : phrase("coach-never-answer");
  const lessonText = sayOnce(
    phrase(`coach-${lesson}`, values),
    isImpossible && whyImpossible,
    isPraised && phrase("coach-tested", { letters: listOf(tested, "coach-tested") }),
  );
  if (isPraised || !turn.reason || !maySuggest(best)) return lessonText;
  // The verdict may have given the reason already. The word alone is then enough.
  const reason = sayOnce(reasonFor(turn));
  return [...lessonText, " ", ...reason.length ? reason : sayOnce(phrase("coach-instead", values))];
}

/**
 * @param {Turn} turn
 * @param {Wording["advised"]} advised
 */
function bestLabel({ proven, best }, advised) {
  return phrase(proven ? "coach-best" : "coach-best-found", { word: advised(best) });
}

/**
 * The bars, folded away for those who want them.
 * @param {Turn} turn
 * @param {Wording} wording
 */
function groupsOf(turn, { spelled, advised, maySuggest }) {
  const { guess, best, skill, after } = turn;
  const ownLabel = best === guess
    ? bestLabel(turn, advised)
    : phrase("coach-yours", { word: spelled(guess) });
  return h(
    "details",
    {},
    h("summary", {}, t("coach-show-groups")),
    split(ownLabel, turn.groups, after || 1),
    skill < TOP_MARK && maySuggest(best) && split(bestLabel(turn, advised), turn.bestGroups),
    hint(t("coach-groups-help")),
  );
}
