// What a class's results add up to: by pupil, by word, and as cells for a spreadsheet.

import { outcomeAsText, outcomesIn, totalsOf } from "../../../rules/marks.js";

/** @import { Solver } from "../../../storage/puzzles.js" */

/** What a spreadsheet reads as true or false, in the languages that come with the package. */
const TRUTH_VALUES = [
  ...["true", "false", "vrai", "faux", "sann", "usann", "sand", "falsk", "wahr", "falsch"],
  ...["verdadero", "verdadeiro", "vero", "falso", "waar", "onwaar", "prawda", "fałsz"],
  ...["sant", "falskt", "істина", "хибність"],
];

/** @typedef {ReturnType<typeof solverRows>[number]} SolverRow */

/**
 * In the order of the names. Where several have one name, each one's label has their id too.
 * @param {Solver[]} solvers
 * @param {string} noName What to call someone who gave no name.
 * @param {string} language
 */
export function solverRows(solvers, noName, language) {
  const rows = solvers.map((solver) => {
    const name = solver.name || noName;
    const hasNamesake = solvers.some((other) => other !== solver && other.name === solver.name);
    const outcomes = outcomesIn(solver.marks);
    const label = hasNamesake ? `${name} (${solver.id.slice(-4)})` : name;
    return { solver, label, outcomes, ...totalsOf(outcomes) };
  });
  return rows.sort((a, b) => a.label.localeCompare(b.label, language));
}

/**
 * The words that anyone has finished. First come those that the largest share did not find, and
 * among equals those that took the most tries on average.
 * @param {SolverRow[]} rows
 * @param {number} count The number of words.
 */
export function hardestFirst(rows, count) {
  const words = Array.from({ length: count }, (_, index) => {
    const { played, found, tries } = totalsOf(rows.map(({ outcomes }) => outcomes[index]));
    return { index, played, found, average: tries / played };
  });
  return words.filter(({ played }) => played > 0)
    .sort((a, b) => a.found / a.played - b.found / b.played || b.average - a.average);
}

/**
 * A row for each pupil and a column for each word, with tabs between the cells. It has only whole
 * numbers, since spreadsheets differ on the decimal sign, and read "3/5" as a date.
 * @param {SolverRow[]} rows
 * @param {string[]} headings Of the name, the three totals, and then each word.
 */
export function asSpreadsheet(rows, headings) {
  const lines = rows.map(({ label, played, found, tries, outcomes }) => [
    textCell(label),
    played,
    found,
    tries,
    ...outcomes.map(outcomeAsText),
  ]);
  return [headings.map(textCell), ...lines].map((cells) => cells.join("\t")).join("\n");
}

/**
 * Puts an apostrophe, the spreadsheets' sign for text, before whatever one could read as a formula,
 * a number, a date, a truth value or the start of a quoted cell.
 * @param {string} text
 */
function textCell(text) {
  const isPlainlyText = /^\p{L}\P{N}*$/u.test(text) && !TRUTH_VALUES.includes(text.toLowerCase());
  return isPlainlyText ? text : `'${text}`;
}
