// From what a puzzle's maker typed or pasted, to words and clues. Some of this is guesswork, so the
// dialog shows the result, and the maker can include a row that was taken for a heading.

import { oneLine } from "../../../rules/link-code.js";

/** @typedef {{word: string, clue: string, isHeading: boolean}} Row */

/**
 * In lower case: what a column of clues may be called, and names of languages.
 * @typedef {{clues: string[], languages: string[]}} ColumnNames
 */

/**
 * @typedef {object} Line
 * @property {string} text Without its number or bullet.
 * @property {boolean} isItem It had a number or a bullet.
 * @property {boolean} followsGap It is the first line, or follows an empty one.
 */

const NUMBER = /\(?\d+[.):]\s*|\d+ [-–—] |\d+\s+|\(?[a-z][.)]\s+|\(?[A-Z]\)\s+/;
const BULLET = /[-–—]\s*|[*+]\s+|[•·◦▪▫‣●○■□☐✓✔→➢\uf0b7\uf0a7]\s*/;
const LIST_MARKER = new RegExp(`^\\s*(?:${NUMBER.source}|${BULLET.source})(?=\\S)`);
const BEFORE_A_CLUE = /(?:[:=→]|\s[-–—]\s)(.*)/;
const CLUE_IN_BRACKETS = /^([^(,]+)\(([^()]+)\)\s*$/;
const LONGEST_WORD = 12;

/**
 * @param {string} text
 * @param {ColumnNames} columnNames
 * @returns {Row[]}
 */
export function rowsIn(text, columnNames) {
  const lines = linesIn(text);
  const commaLines = lines.filter(({ text }) => text.includes(","));
  const hasCommaColumns = commaLines.length > 1 &&
    commaLines.some(({ text }) => partsOf(text).length === 2);
  const cells = lines.map(({ text, isItem }) => cellsIn(text, isItem || hasCommaColumns));
  const hasClue = (/** @type {number} */ index) => Boolean(cells[index]?.[0]?.[1]);

  /** @param {number} index */
  function isHeading(index) {
    const { text, isItem, followsGap } = lines[index];
    const [next, afterNext] = lines.slice(index + 1);
    if (!next || isItem || cells[index].length !== 1) return false;
    const [word, clue] = cells[index][0].map((cell) => cell.toLowerCase());
    // Such as "# Animals", "Animals:" and "Week 3: animals".
    if (/^#|:\s*$/.test(text) || /\s\d+$/.test(word)) return true;
    if (next.isItem) return true;
    if (columnNames.clues.includes(clue) && !cells.slice(0, index).some((_, at) => hasClue(at))) {
      return true;
    }
    if (index === 0 && columnNames.languages.includes(word) && /^\S+$/.test(clue)) return true;
    if (clue || !followsGap) return false;
    const isAboveClues = hasClue(index + 1) && hasClue(index + 2);
    const isAloneAboveList = index === 0 && next.followsGap && afterNext?.followsGap === false;
    return isAboveClues || isAloneAboveList;
  }

  return cells.flatMap((ofLine, index) =>
    ofLine.map(([word, clue]) => ({
      word: word.replace(/^#+ ?/, ""),
      clue,
      isHeading: isHeading(index),
    }))
  );
}

/**
 * @param {string} text
 * @returns {Line[]}
 */
function linesIn(text) {
  // A spreadsheet puts quotes round a cell that has a line break or a quote.
  const unquoted = text.replace(
    /(^|\t)"((?:[^"]|"")*)"(?=\t|$)/gm,
    (_, before, cell) => before + oneLine(cell.replaceAll('""', '"')),
  );
  const all = unquoted.split(/\r\n?|\n/);
  return all.flatMap((line, index) => {
    if (!oneLine(line)) return [];
    return {
      text: line.replace(LIST_MARKER, "").replace(/\*\*(.+?)\*\*/g, "$1"),
      isItem: LIST_MARKER.test(line),
      followsGap: !oneLine(all[index - 1] ?? ""),
    };
  });
}

/** @param {string} line */
const partsOf = (line) => line.split(/[,;]/).map(oneLine).filter(Boolean);

/**
 * The word and clue of a line, or several words with no clues.
 * @param {string} line
 * @param {boolean} isOneRow The lines around it suggest that a comma comes before a clue.
 * @returns {string[][]}
 */
function cellsIn(line, isOneRow) {
  if (line.includes("\t")) return [line.split("\t", 2).map(oneLine)];
  const bracketed = line.match(CLUE_IN_BRACKETS);
  if (bracketed && !BEFORE_A_CLUE.test(bracketed[1])) return [bracketed.slice(1).map(oneLine)];
  const [word, clue] = line.split(BEFORE_A_CLUE);
  if (clue !== undefined) return [[word, clue].map(oneLine)];

  const [first, ...rest] = partsOf(line);
  if (!first) return [];
  const isProse = rest.every((part) => part.includes(" ")) ||
    rest.some((part) => part.includes(" ") && part.replaceAll(" ", "").length > LONGEST_WORD);
  const goesOn = /[,;]\s*$/.test(line);
  if (rest.length && !goesOn && (isProse || isOneRow && rest.length === 1)) {
    return [[first, oneLine(line.replace(/^[\s,;]*[^,;]*[,;]/, ""))]];
  }
  return [first, ...rest].map((each) => [each, ""]);
}
