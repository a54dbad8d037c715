// One board. The page comes with its rows, and this keeps them up to date.

import { t } from "../platform/messages.js";
import { EMPTY_ROW } from "../rules/open-row.js";
import { score } from "../rules/scoring.js";
import { lengthOf, lettersOf } from "../rules/word.js";
import { fill, find, findAll, h, replace } from "./dom.js";
import { describeGuess, drawTile, word } from "./letters.js";

/** @import { OpenRow } from "../rules/open-row.js" */
/** @import { Board } from "../rules/round.js" */
/** @import { Card } from "../rules/word-list.js" */
/** @import { Attributes } from "./dom.js" */

/** @typedef {"played" | "won" | "refused"} Motion */

/** @param {HTMLElement} element */
export function createBoard(element) {
  const rows = () => findAll(".row", element);
  /** @type {WeakMap<Element, string>} What each row shows, so that a key redraws only its own. */
  const shown = new WeakMap();

  /**
   * @param {Board} board
   * @param {Card["breaks"]} breaks
   */
  function reshape({ answer, tries }, breaks) {
    const length = lengthOf(answer);
    const shape = JSON.stringify([length, tries, breaks]);
    if (shape === element.dataset.shape) return;

    const parts = lettersOf(answer).flatMap((_, position) => [
      ...breaks[position] ? [h("i", { "aria-hidden": "true" }, breaks[position])] : [],
      find("[data-tile]", element).cloneNode(),
    ]);
    parts.push(find(".spoken", element).cloneNode());
    const newRow = () => h("div", { class: "row" }, parts.map((part) => part.cloneNode(true)));
    replace(element, Array.from({ length: tries }, newRow));
    // A screen reader gets a phrase's words as a crossword gives them: (3, 5).
    const sizes = [...Object.keys(breaks).map(Number), length]
      .map((end, index, ends) => end - (ends[index - 1] ?? 0));
    const label = t("board-length", { count: length }) + (sizes[1] ? ` (${sizes.join(", ")})` : "");
    fill(element, { "data-shape": shape, "aria-label": label });
  }

  return {
    /**
     * @param {Board} board
     * @param {Card["breaks"]} breaks
     * @param {OpenRow} [openRow] What is being typed, if the board takes another guess.
     */
    show(board, breaks, openRow) {
      const { answer, guesses } = board;
      reshape(board, breaks);
      for (const [index, row] of rows().entries()) {
        const guess = guesses.at(index);
        const typed = index === guesses.length ? openRow : undefined;
        const subject = JSON.stringify([answer, guess, typed]);
        if (subject === shown.get(row)) continue;
        shown.set(row, subject);
        if (guess) drawGuess(row, guess, answer);
        else drawTyping(row, typed);
      }
    },

    /**
     * Flips a row that was just played, or shakes one that was refused.
     * @param {number} index
     * @param {Motion} motion
     */
    animate(index, motion) {
      const row = rows()[index];
      if (!row) return;
      if (row.dataset.motion === motion) {
        delete row.dataset.motion;
        row.getBoundingClientRect(); // A layout in between lets the same animation start again.
      }
      row.dataset.motion = motion;
    },
  };
}

/**
 * @param {HTMLElement} row
 * @param {string} guess
 * @param {string} answer
 */
function drawGuess(row, guess, answer) {
  const colours = score(guess, answer);
  drawLetters(row, lettersOf(guess), (position) => ({ "data-state": colours[position] }));
  row.classList.remove("open");
  replace(find(".spoken", row), describeGuess(guess, answer));
}

/**
 * @param {HTMLElement} row
 * @param {OpenRow} [typed] Without it, the row is one that is not yet reached.
 */
function drawTyping(row, typed) {
  const { letters, cursor } = typed ?? EMPTY_ROW;
  // Someone who only types from left to right never sees a cursor.
  const showsCursor = cursor !== letters.length || letters.includes("");
  drawLetters(row, letters, (position) => ({
    "data-cursor": showsCursor && position === cursor,
    "data-gap": !letters[position] && position < Math.max(cursor, letters.length),
  }));
  if (row.dataset.motion !== "refused") delete row.dataset.motion;
  row.classList.toggle("open", Boolean(typed));
  const spoken = letters.map((letter) => letter || " _ ").join("");
  replace(find(".spoken", row), spoken && word(spoken));
}

/**
 * @param {HTMLElement} row
 * @param {string[]} letters
 * @param {(position: number) => Attributes} marksAt
 */
function drawLetters(row, letters, marksAt) {
  findAll("[data-tile]", row).forEach((tile, position, { length }) => {
    drawTile(tile, letters[position] ?? "", position === length - 1);
    fill(tile, {
      "data-state": false,
      "data-cursor": false,
      "data-gap": false,
      ...marksAt(position),
    });
  });
}
