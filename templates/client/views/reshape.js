// Makes the board anew for a round of another shape than the last.

import { t } from "../messages.js";
import { shapeOf } from "../rules/shape.js";
import { fill, find, findAll, h, replace } from "./dom.js";

/** @param {{answer: string, tries?: number}} round */
export function reshape(round) {
  const { length, tries } = shapeOf(round);
  const board = find("[data-board]");
  const old = findAll(".row", board);
  const tiles = findAll("[data-tile]", old[0]);
  if (old.length === tries && tiles.length === length) return;

  const parts = [...Array(length).fill(tiles[0]), ...findAll(".spoken", old[0])];
  const newRow = () => h("div", { class: "row" }, parts.map((part) => part.cloneNode()));
  replace(board, Array.from({ length: tries }, newRow));
  fill(board, { "aria-label": t("board-length", { count: length }) });
  // The styles size every row on the page by these, the coach's and a friend's too.
  document.documentElement.style.setProperty("--length", `${length}`);
  document.documentElement.style.setProperty("--tries", `${tries}`);
}
