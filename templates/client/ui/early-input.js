// Input that comes before main.js has arrived. Until then this shows the saved guesses and the
// typed letters on the board, and queues the input for main.js to replay.

import { tilesOf } from "../rules/scoring.js";
import { lengthOf } from "../rules/word.js";
import { fill, findAll } from "./dom.js";

/** @import { Input } from "./input.js" */

/** @typedef {ReturnType<typeof createEarlyInput>} EarlyInput */

/**
 * @param {HTMLElement} board
 * @param {{answer: string, guesses: string[], finished: string | null} | null} save The save
 *   under the key that the address seems to name. It has not been validated.
 */
export function createEarlyInput(board, save) {
  const rows = findAll(".row", board).map((row) => findAll("[data-tile]", row));
  const { length } = rows[0];
  const fits = save && lengthOf(save.answer) === length;
  const shown = fits ? save.guesses.slice(0, rows.length) : [];
  /** @type {Input[]} */
  const keys = [];
  /** @type {Input[]} */
  const buttons = [];
  /** @type {((input: Input) => void) | undefined} */
  let receiver;
  /** @type {string[]} */
  let letters = [];
  let openRow = save?.finished ? rows.length : shown.length;

  for (const [index, guess] of shown.entries()) {
    tilesOf(guess, String(save?.answer)).forEach(({ letter, colour }, position) =>
      fill(rows[index][position], { "data-state": colour }, letter)
    );
  }

  /** @param {Input} input */
  function showAndQueue(input) {
    const { key, action } = input;
    if (input.isButton) buttons.push(input);
    const isEnter = key === "Enter";
    const isBackspace = key === "Backspace";
    const tiles = action === "gap" ? [""] : isEnter || isBackspace ? "" : key;
    // Other keys do nothing before the first letter or gap.
    const isIdle = !tiles && !keys.length;
    // After a button has been pressed, keys may be meant for what it opens, so they are dropped.
    if (isIdle || buttons.length || !rows[openRow]) return;
    keys.push(input);
    if (isBackspace) letters.pop();
    if (tiles) letters = [...letters, ...tiles].slice(0, length);
    rows[openRow].forEach((tile, position) => tile.textContent = letters[position] ?? "");
    if (isEnter && letters.filter(Boolean).length === length) {
      [openRow, letters] = [openRow + 1, []];
    }
  }

  return {
    /** @param {Input} input */
    push: (input) => (receiver ?? showAndQueue)(input),

    /**
     * Hands over the queued input, and from then on all input.
     * @param {(input: Input) => void} handle
     * @param {(shown: string[]) => boolean} prepare Puts the game in the state that the board
     *   showed, with these guesses and an empty row. If it cannot, the queued keys are dropped.
     */
    deliverTo(handle, prepare) {
      receiver = handle;
      if (keys.length && prepare(shown)) keys.forEach(handle);
      buttons.forEach(handle);
    },
  };
}
