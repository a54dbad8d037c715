// What several boards add to the screen: their names, marks on the keys, and a short spoken result.

import { phrase, t } from "../../platform/messages.js";
import { joinWords } from "../../platform/sentences.js";
import { boardsOf, haveSameAnswers, isSolved, saveNameOf } from "../../rules/round.js";
import { keyboardState, score } from "../../rules/scoring.js";
import { lettersOf } from "../../rules/word.js";
import { fill, find, findAll, h } from "../../ui/dom.js";
import { word, written } from "../../ui/letters.js";
import { announce } from "../../ui/status.js";

/** @import { View } from "../../game/daily-game.js" */
/** @import { State } from "../../game/controller.js" */
/** @import { Board, Round } from "../../rules/round.js" */

/** The height of a row that has not been reached, as a share of a full one. boards.css has it too. */
const LATER_ROW_HEIGHT = 0.3;

/** @type {Round | undefined} The round that was drawn last. */
let shown;

/** @type {View} */
export const BOARDS_VIEW = { draw, clear };

/** @param {State} state */
function draw({ round }) {
  const before = shown;
  shown = round;
  if (before && haveSameAnswers(before, round) && `${before.guesses}` === `${round.guesses}`) {
    return;
  }

  const boards = boardsOf(round); // There are none on a date that has no word.
  fill(find("main"), { "data-boards": boards.length || false });
  for (const [index, element] of findAll("[data-board]").entries()) {
    fill(element, { "aria-label": boardName(index) });
    element.classList.toggle("solved", isSolved(boards[index]));
    findAll(".row", element).forEach((row, turn) =>
      row.classList.toggle("later", turn > round.guesses.length)
    );
  }
  find("main").style.setProperty("--board-rows", `${heightInRows(round)}`);
  markKeys(boards);
  const isMove = before && saveNameOf(before) === saveNameOf(round) &&
    round.guesses.length === before.guesses.length + 1;
  if (isMove) announce(describeMove(round, boards));
}

/**
 * How many full rows high a board is, where the rows that have not been reached are low. The
 * letters are sized by this. It stays the same until the last few tries, so that they do too.
 * @param {Round} round
 */
function heightInRows({ guesses, tries }) {
  const reached = Math.min(Math.max(guesses.length + 1, tries - 3), tries);
  return reached + LATER_ROW_HEIGHT * (tries - reached);
}

function clear() {
  shown = undefined;
  fill(find("main"), { "data-boards": false });
  for (const element of findAll("[data-board], [data-board] .row")) {
    element.classList.remove("solved", "later");
  }
  markKeys([]);
}

/**
 * Gives each guessed key a mark for each open board, laid out as the boards are.
 * @param {Board[]} boards
 */
function markKeys(boards) {
  const known = boards.map((board) =>
    isSolved(board) ? {} : keyboardState(board.guesses, board.answer)
  );
  for (const key of findAll("[data-key]")) {
    const colours = known.map((each) => each[String(key.dataset.key)]);
    const isSpent = colours.some(Boolean) &&
      colours.every((colour) => !colour || colour === "absent");
    key.classList.toggle("spent", isSpent);
    const spoken = colours.flatMap((colour, index) =>
      colour ? `${boardName(index)}: ${t(colour)}.` : []
    );
    const description = spoken.join(" ");
    const isDrawn = description === (key.getAttribute("aria-description") ?? "") &&
      key.querySelector(".marks")?.childElementCount === boards.length;
    if (isDrawn) continue;
    fill(key, { "aria-description": description || false });
    key.querySelector(".marks")?.remove();
    if (!spoken.length) continue;
    const marks = colours.map((colour) => h("span", { class: "swatch", "data-state": colour }));
    key.append(h("span", { class: "marks", "aria-hidden": "true" }, marks));
  }
}

/** @param {number} index */
function boardName(index) {
  return t("boards-board", { number: index + 1 });
}

/**
 * The last guess, and for each board that it went to, only the letters that it found.
 * @param {Round} round
 * @param {Board[]} boards
 */
function describeMove({ guesses }, boards) {
  const guess = guesses[guesses.length - 1];
  const results = boards.map((board, index) => {
    if (board.guesses.length < guesses.length) return [];
    const letters = lettersOf(guess);
    const colours = score(guess, board.answer);
    const found = ["correct", "present"].flatMap((wanted) => {
      const those = letters.filter((_, position) => colours[position] === wanted);
      const key = `boards-${wanted}`;
      const listed = h("span", {}, joinWords(those, key, word));
      return those.length ? [" ", ...phrase(key, { letters: listed })] : [];
    });
    let said = found.length ? found : [" ", t("text-nothing")];
    if (isSolved(board)) said = [" ", t("text-solved")];
    return [` ${boardName(index)}:`, ...said];
  });
  return [word(written(guess)), ".", ...results.flat()];
}
