// One solver's result, word by word.

import { formatNumber, t } from "../../../platform/messages.js";
import { outcomesIn, totalsOf } from "../../../rules/marks.js";
import { createPuzzleStore } from "../../../storage/puzzles.js";
import { hint, sign } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { scoredRow } from "../../../ui/scored-row.js";
import { outcomeOf, playersRounds } from "./rounds.js";

/** @import { App } from "../../../main.js" */
/** @import { Puzzle } from "./code.js" */
/** @import { Result } from "./result-code.js" */

/**
 * Each word as it was written, or nothing where it would be given away: the player did not make
 * the puzzle, has not finished that word, and has not asked to see the words.
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {boolean} hasAsked
 */
export function visibleWords(app, puzzle, hasAsked) {
  const seesAll = hasAsked || createPuzzleStore(app.store).madeOn(puzzle.list, puzzle.id);
  const rounds = playersRounds(app, puzzle);
  return puzzle.entries.map((entry, index) =>
    seesAll || outcomeOf(rounds[index]) ? entry : undefined
  );
}

/** @typedef {ReturnType<typeof visibleWords>} Words */

/**
 * A word, or its number if it is hidden.
 * @type {(words: Words, index: number) => string}
 */
export const wordLabel = (words, index) =>
  words[index]?.text ?? t("result-word-number", { number: index + 1 });

/**
 * A puzzle's title. One with none is named by its first word, or by that word's clue while the word
 * is still hidden.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
export function nameOf(app, puzzle) {
  const { title, start, entries } = puzzle;
  if (title) return title;
  const hasBegun = start <= app.controller.state().today;
  const first = visibleWords(app, puzzle, false)[0]?.text ?? (hasBegun && entries[0].clue);
  if (!first) return t("kind-puzzle");
  return entries.length > 1 ? `${first}…` : first;
}

/**
 * A name, title or word that a player wrote.
 * @param {string} text
 */
export const playersText = (text) => h("bdi", { translate: "no" }, text);

/**
 * @param {Result} result
 * @param {Words} words
 */
export function solverView({ solver, guesses }, words) {
  const outcomes = outcomesIn(solver.marks);
  const { played, found } = totalsOf(outcomes);
  const rows = outcomes.map((outcome, index) => {
    const word = words[index];
    const board = word && guesses?.[index].map((guess) => scoredRow(guess, word.answer));
    return outcome && h(
      "li",
      { class: Boolean(board) && "with-guesses" },
      playersText(wordLabel(words, index)),
      h(
        "b",
        {},
        outcome.isFound
          ? sign(formatNumber(outcome.tries), t("clash-won", { count: outcome.tries }))
          : sign("✕", t("outcome-lost")),
      ),
      board && h("div", { class: "guesses" }, board),
    );
  });
  const totals = [
    played < outcomes.length && t("puzzle-played", { played, count: outcomes.length }),
    played > 0 && t("puzzle-found", { found, count: played }),
  ];
  return h(
    "section",
    { class: "solver" },
    h("h3", {}, playersText(solver.name || t("result-no-name"))),
    totals.map((text) => text && h("p", {}, text)),
    played > 0 && [hint(t("results-tries")), h("ul", {}, rows)],
  );
}
