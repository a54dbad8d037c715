// The board and the screen keyboard. Both are in the document; this keeps them up to date.

import { phrase, t } from "../messages.js";
import { isOver, isWon } from "../rules/round.js";
import { keyboardState, score, tilesOf } from "../rules/scoring.js";
import { lettersOf } from "../rules/tiles.js";
import { fill, findAll, replace, word } from "./dom.js";
import { drawing } from "./drawing.js";

/** @import { State } from "../game.js" */

const rows = () => findAll("[data-board] .row");

/** @param {State} state */
export function showBoard({ round, draft, cursor = draft.length }) {
  const { guesses, answer } = round;
  drawing.board(round);
  // Someone who only types from left to right never sees a cursor.
  const showsCursor = cursor !== draft.length || draft.includes("");
  for (const [index, row] of rows().entries()) {
    const guess = guesses.at(index);
    const isOpen = index === guesses.length && !isOver(round);
    const letters = guess ? lettersOf(guess) : isOpen ? draft : [];
    const colours = guess ? score(guess, answer) : [];
    const tiles = findAll("[data-tile]", row);
    for (const [place, tile] of tiles.entries()) {
      drawing.tile(tile, letters[place] ?? "", !tiles[place + 1]);
      fill(tile, {
        "data-state": colours[place],
        "data-cursor": isOpen && showsCursor && place === cursor,
        "data-gap": isOpen && !letters[place] && place < Math.max(cursor, letters.length),
      });
    }
    if (!guess && row.dataset.motion !== "refused") delete row.dataset.motion;
    row.classList.toggle("open", isOpen);
    replace(
      findAll(".spoken", row)[0],
      guess
        ? describeGuess(guess, answer)
        : letters.length > 0 && word(letters.map((letter) => letter || " _ ").join("")),
    );
  }

  const keys = keyboardState(guesses, answer);
  for (const key of findAll("[data-key]")) {
    const colour = keys[String(key.dataset.key)];
    fill(key, { "data-state": colour, "aria-describedby": colour && `is-${colour}` });
  }
}

/**
 * Flips the row just played, or shakes the open one.
 * @param {State} state
 * @param {boolean} wasPlayed
 */
export function animateRow({ round }, wasPlayed) {
  const row = rows()[round.guesses.length - Number(wasPlayed)];
  const motion = !wasPlayed ? "refused" : isWon(round) ? "won" : "played";
  if (row.dataset.motion === motion) {
    delete row.dataset.motion;
    row.getBoundingClientRect(); // A layout in between lets the same animation start again.
  }
  row.dataset.motion = motion;
}

/**
 * A guess for the ear: letter by letter, each with its colour.
 * @param {string} guess
 * @param {string} answer
 */
export function describeGuess(guess, answer) {
  const letters = tilesOf(guess, answer).flatMap(({ letter, colour }) => [
    " ",
    ...phrase("spoken-letter", { letter: word(letter), colour: t(colour) }),
  ]);
  return [word(drawing.word(guess)), ".", ...letters];
}
