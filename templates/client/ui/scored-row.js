import { config } from "../platform/config.js";
import { tilesOf } from "../rules/scoring.js";
import { h } from "./dom.js";
import { describeGuess, drawTile } from "./letters.js";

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
    { class: "row", lang: config.list.language, dir: config.list.direction, translate: "no" },
    tiles,
    h("span", { class: "spoken", lang: config.language }, describeGuess(guess, answer)),
  );
  row.style.setProperty("--length", `${tiles.length}`);
  return row;
}
