// How the maker's text was read: each word as it will be played, with its clue and a tick box.

import { phrase, t } from "../../../platform/messages.js";
import { readPhrase } from "../../../rules/phrase.js";
import { lettersOf } from "../../../rules/word.js";
import { h } from "../../../ui/dom.js";
import { LIMITS } from "./code.js";

/** @import { PuzzleAlphabet } from "./code.js" */
/** @import { Row } from "./rows.js" */

/** Enough to show the largest puzzle with its headings, and few enough to redraw on every key. */
const MOST_ROWS = 2 * LIMITS.words;

/**
 * The number of words, with the first and the last. Nothing for a single word.
 * @param {Row[]} rows
 */
export function describeRows(rows) {
  if (rows.length < 2) return;
  const [first, last] = [rows[0], rows[rows.length - 1]]
    .map(({ word }) => h("bdi", {}, word.slice(0, LIMITS.word)));
  return phrase("puzzle-outline", { count: rows.length, first, last });
}

/**
 * @param {Row[]} rows
 * @param {PuzzleAlphabet | undefined} alphabet Nothing while the language is not known.
 * @param {(row: Row) => boolean} isIncluded
 * @param {(row: Row, index: number) => void} onToggle
 */
export function previewItems(rows, alphabet, isIncluded, onToggle) {
  const texts = rows.slice(0, MOST_ROWS).map(({ word }) => asPlayed(word, alphabet));
  const isOnePlainWord = rows.length === 1 && !rows[0].clue && isIncluded(rows[0]) &&
    texts[0].toLowerCase() === rows[0].word.toLowerCase();
  if (isOnePlainWord) return [];
  return texts.map((text, index) => {
    const row = rows[index];
    const checked = isIncluded(row);
    const box = h("input", { type: "checkbox", checked, onchange: () => onToggle(row, index) });
    const content = checked
      ? [h("b", { class: "word", lang: alphabet?.language }, h("bdi", {}, text)), " "]
      : [h("s", {}, h("bdi", {}, row.word)), " "];
    const note = h("bdi", { class: "hint" }, checked ? row.clue : t("puzzle-left-out"));
    return h("li", { translate: "no" }, h("label", {}, box, h("span", {}, content, note)));
  });
}

/**
 * A word's tiles, with its spaces and hyphens. It is as written if it cannot be played.
 * @param {string} word
 * @param {PuzzleAlphabet | undefined} alphabet
 */
function asPlayed(word, alphabet) {
  const read = alphabet && readPhrase(word, alphabet);
  const tiles = read && lettersOf(read.answer).map((tile, at) => (read.breaks[at] ?? "") + tile);
  // In capitals a small ß would turn into SS.
  return (tiles?.join("") ?? word).slice(0, LIMITS.word).replaceAll("ß", "ẞ");
}
