// The puzzles that the player has made or begun.

import { h } from "../../../ui/dom.js";
import { noteMade } from "../maker.js";

/** @import { App } from "../../../main.js" */
/** @import { Puzzle } from "./code.js" */

/**
 * Records a puzzle of this page's list as made here.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
export function recordMade(app, puzzle) {
  noteMade(app, puzzle.id);
  app.store.set(`puzzle:${app.list.id}:${puzzle.id}`, puzzle.code);
}

/**
 * A section with a link to each puzzle.
 * @param {App} app
 */
export function playersPuzzles({ list, store }) {
  const links = store.keys(`puzzle:${list.id}:`)
    .map((key) => h("a", { "data-puzzle": true, href: `#puzzle=${store.get(key)}` }, key));
  return h("section", { hidden: !links.length }, links);
}
