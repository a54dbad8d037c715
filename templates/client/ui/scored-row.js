import { config } from "../platform/config.js";
import { tilesOf } from "../rules/scoring.js";
import { h } from "./dom.js";
import { alphabet, describeGuess, drawTile } from "./letters.js";

/**
 * A scored guess away from the board: a friend's, or one in the coach's report.
 * @param {string} guess
 * @param {string} answer
 */
export function scoredRow(guess, answer) {
  const tiles = tilesOf(guess, answer).map(({ letter, colour }, position, { length }) => {
    const tile = h("span", { class: "tile", "data-state": colour, "aria-hidden": "true" });
    return drawTile(tile, letter, position === length - 1);
  });
  const row = h(
    "div",
    // The letters give the direction, since a puzzle need not be in the list's script.
    { class: "row", lang: alphabet().language, dir: "auto", translate: "no" },
    tiles,
    h("span", { class: "spoken", lang: config.language }, describeGuess(guess, answer)),
  );
  row.style.setProperty("--length", `${tiles.length}`);
  return row;
}
