// The answer's clue, above the board. It loads only for a list that has clues.

import { find, h, replace } from "./dom.js";

/**
 * Returns a function that shows an answer's clue, or leaves the place empty if it has none.
 * @param {Map<string, string>} clues By the answer.
 */
export function createClue(clues) {
  // A site's own copy of game.html may have no place for it.
  const place = document.getElementById("clue") ?? find(".bar").appendChild(h("p", { id: "clue" }));
  let shown = "";

  return (/** @type {string} */ answer) => {
    if (answer === shown) return;
    shown = answer;
    const text = clues.get(answer);
    const { label, language: lang } = place.dataset;
    replace(
      place,
      text && label && [h("b", {}, label), " "],
      text && h("bdi", { "data-clue": true, lang, translate: "no" }, text),
    );
  };
}
