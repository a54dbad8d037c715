// The table of the results that the player has been sent for a puzzle.

import { config } from "../../../platform/config.js";
import { formatNumber, t } from "../../../platform/messages.js";
import { createPuzzleStore } from "../../../storage/puzzles.js";
import {
  actions,
  askFirst,
  button,
  hint,
  openDialog,
  section,
  stackDialog,
} from "../../../ui/dialog.js";
import { find, h, replace } from "../../../ui/dom.js";
import { copy, sendLink, sendLinkLabel } from "../../shared/send.js";
import { asSpreadsheet, hardestFirst, solverRows } from "./class-figures.js";
import { addressOf, hrefOf } from "./links.js";
import { playersText, solverView, visibleWords, wordLabel } from "./solver-view.js";

/** @import { App } from "../../../main.js" */
/** @import { Child } from "../../../ui/dom.js" */
/** @import { SolverRow } from "./class-figures.js" */
/** @import { Puzzle } from "./code.js" */
/** @import { Result } from "./result-code.js" */
/** @import { Words } from "./solver-view.js" */

/** More words than this are listed only on request. */
const HARDEST_WORDS = 5;

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {Result} [arrived] The result whose link was just opened.
 */
export function openClassTable(app, puzzle, arrived) {
  const stored = createPuzzleStore(app.store);
  const content = h("div", { class: "class-results" });
  let hasAsked = false;

  function draw() {
    const words = visibleWords(app, puzzle, hasAsked);
    const solvers = stored.solversOf(puzzle.list, puzzle.id);
    const rows = solverRows(solvers, t("result-no-name"), config.language);
    if (!rows.length) return replace(content, h("p", {}, t("results-none")));

    /** @param {SolverRow} row */
    function openSolver({ solver }) {
      const remove = () => {
        stored.removeSolver(puzzle.list, puzzle.id, solver);
        details.close();
        draw();
      };
      const details = stackDialog(
        t("results"),
        solverView({ solver }, words),
        removeButton(t("table-remove"), remove),
      );
    }
    function showWords() {
      hasAsked = true;
      draw();
      find(".dialog-body", dialog).focus();
    }
    const headings = [...solverHeadings(), ...words.map((_, index) => wordLabel(words, index))];
    replace(
      content,
      solverTable(rows, words.length, openSolver, arrived?.solver.id),
      actions(
        button(t("results-copy"), () => copy(asSpreadsheet(rows, headings))),
        !words.every(Boolean) && button(t("result-show-words"), showWords),
      ),
      words.length > 1 && hardestWords(rows, words),
      arrived?.guesses && solverView(arrived, words),
    );
  }

  function removePuzzle() {
    stored.remove(puzzle.list, puzzle.id);
    dialog.close();
  }
  draw();
  const onclick = () => sendLink(addressOf(puzzle));
  const dialog = openDialog(
    t("results"),
    puzzle.title && h("p", {}, h("b", {}, playersText(puzzle.title))),
    content,
    section(
      t("kind-puzzle"),
      actions(
        h(
          "button",
          { class: "button", "data-action": "puzzle-link", onclick },
          sendLinkLabel(),
        ),
        h(
          "a",
          { class: "button", href: hrefOf(app, puzzle), "data-fixed": true },
          t("made-play"),
        ),
      ),
      removeButton(t("results-remove-puzzle"), removePuzzle),
    ),
  );
}

const solverHeadings =
  () => [t("results-name"), t("results-played"), t("results-found"), t("results-tries")];

/**
 * @param {string} label
 * @param {() => void} remove
 */
function removeButton(label, remove) {
  const question = t("results-remove-question");
  const onclick = () => askFirst({ title: label, question, yes: label, no: t("cancel") }, remove);
  return h("p", {}, h("button", { class: "link", onclick }, label));
}

/**
 * @param {string[]} headings
 * @param {Child[]} rows
 */
function table(headings, rows) {
  const head = h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/** @type {(part: number, whole: number) => string} */
const outOf = (part, whole) => `${formatNumber(part)}/${formatNumber(whole)}`;

/**
 * @param {SolverRow[]} rows
 * @param {number} count The number of words.
 * @param {(row: SolverRow) => void} open
 * @param {string} [arrivedId] The solver whose row is highlighted.
 */
function solverTable(rows, count, open, arrivedId) {
  const body = rows.map((row) => {
    const name = h("button", { class: "link", onclick: () => open(row) }, playersText(row.label));
    return h(
      "tr",
      { "data-solver": row.solver.name, "aria-current": row.solver.id === arrivedId && "true" },
      h("th", { scope: "row" }, name),
      h("td", {}, outOf(row.played, count)),
      h("td", {}, formatNumber(row.found)),
      h("td", {}, formatNumber(row.tries)),
    );
  });
  return [table(solverHeadings(), body), hint(t("results-hint"))];
}

/**
 * @param {SolverRow[]} rows
 * @param {Words} words
 */
function hardestWords(rows, words) {
  const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const body = hardestFirst(rows, words.length).map(({ index, played, found, average }) =>
    h(
      "tr",
      { "data-puzzle-word": index + 1 },
      h("th", { scope: "row" }, playersText(wordLabel(words, index))),
      h("td", {}, outOf(found, played)),
      h("td", {}, formatNumber(average, oneDecimal)),
    )
  );
  const headings = [t("results-word"), t("results-found"), t("results-average")];
  const rest = body.slice(HARDEST_WORDS);
  return body.length > 0 && section(
    t("results-hardest"),
    table(headings, body.slice(0, HARDEST_WORDS)),
    rest.length > 0 && h("details", {}, h("summary", {}, t("more-below")), table(headings, rest)),
  );
}
