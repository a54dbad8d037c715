// The board until main.js has arrived: it shows the saved guesses, and keeps what is typed.

import { tilesOf } from "../rules/scoring.js";
import { lengthOf } from "../rules/word.js";
import { fill, findAll } from "./dom.js";

/** @import { Input } from "./input.js" */

/** @typedef {ReturnType<typeof createEarlyInput>} EarlyInput */

/**
 * @param {HTMLElement} board
 * @param {{answer: string, guesses: string[], finished: string | null} | null} record The saved
 *   game that the address seems to name.
 */
export function createEarlyInput(board, record) {
  const rows = findAll(".row", board).map((row) => findAll("[data-tile]", row));
  const { length } = rows[0];
  const fits = record && lengthOf(record.answer) === length;
  const shown = fits ? record.guesses.slice(0, rows.length) : [];
  /** @type {Input[]} */
  const keys = [];
  /** @type {Input[]} */
  const buttons = [];
  /** @type {((input: Input) => void) | undefined} */
  let receiver;
  /** @type {string[]} */
  let letters = [];
  let open = record?.finished ? rows.length : shown.length;

  for (const [index, guess] of shown.entries()) {
    tilesOf(guess, String(record?.answer)).forEach(({ letter, colour }, place) =>
      fill(rows[index][place], { "data-state": colour }, letter)
    );
  }

  /** @param {Input} input */
  function showAndKeep(input) {
    const { key } = input;
    if (input.isButton) buttons.push(input);
    const isIdle = !letters.length && !keys.length && /^[EB]/.test(String(key));
    if (!key || isIdle || buttons.length || !rows[open]) return;
    keys.push(input);
    if (key === "Backspace") letters.pop();
    else if (key !== "Enter") letters = [...letters, ...key].slice(0, length);
    rows[open].forEach((tile, place) => tile.textContent = letters[place] ?? "");
    if (key === "Enter" && letters.length === length) [open, letters] = [open + 1, []];
  }

  return {
    /** @param {Input} input */
    push: (input) => (receiver ?? showAndKeep)(input),

    /**
     * Hands over what has waited, and from then on all input.
     * @param {(input: Input) => void} handle
     * @param {(shown: string[]) => boolean} prepare Makes the game as the board showed it, with
     *   these guesses and an empty row. If it cannot, the keys are dropped.
     */
    deliverTo(handle, prepare) {
      receiver = handle;
      if (keys.length && prepare(shown)) keys.forEach(handle);
      buttons.forEach(handle);
    },
  };
}
