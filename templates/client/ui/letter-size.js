// Tells the styles how large the boards' rows are, where game.css cannot estimate that. Container
// units would do the same, but then every key takes several times as long to draw.

import { find } from "./dom.js";

const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
  const { style } = find(".stage");
  style.setProperty("--row-width", width ? `${width}px` : "");
  style.setProperty("--row-height", height ? `${height}px` : "");
});

/** Observes the first row, for as long as it is on the page. A date with no word has none. */
export function fitLetters() {
  observer.disconnect();
  const row = document.querySelector("[data-board] .row");
  if (row) observer.observe(row);
}
