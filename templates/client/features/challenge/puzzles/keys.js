// Screen keys for the letters of a puzzle that the list lacks.

import { config } from "../../../platform/config.js";
import { find, findAll, h } from "../../../ui/dom.js";
import { drawTile } from "../../../ui/letters.js";

/** @import { Controller } from "../../../game/controller.js" */

const KEYS_IN_A_ROW = 10;
const USUAL_ROWS = 3;

/** @type {string[] | undefined} */
let shown;

/**
 * Puts them above the others, for as long as the round on the board has these letters.
 * @param {Controller} controller
 * @param {string[]} letters
 */
export function addKeys(controller, letters) {
  if (!shown) controller.watch(({ route }) => show(route.letters ?? []));
  show(letters);
}

/** @param {string[]} letters */
function show(letters) {
  if (shown?.join() === letters.join()) return;
  shown = letters;
  const keyboard = find(".keyboard");
  for (const row of findAll(".guest", keyboard)) row.remove();
  const rows = Array.from({ length: Math.ceil(letters.length / KEYS_IN_A_ROW) }, (_, row) => {
    const keys = letters.slice(row * KEYS_IN_A_ROW, (row + 1) * KEYS_IN_A_ROW).map((letter) =>
      drawTile(h("button", { class: "key", "data-key": letter }), letter, false)
    );
    return h("div", { class: "guest", lang: config.list.language }, keys);
  });
  keyboard.prepend(...rows);
  keyboard.classList.toggle("many-rows", keyboard.children.length > USUAL_ROWS);
  keyboard.style.setProperty("--key-rows", `${keyboard.children.length}`);
}
