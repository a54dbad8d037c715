// Fits the game to rounds that are not five plain letters in six tries. It loads at the start for
// a list that has such rounds, and else only if a saved game or a challenge is one. Clues, and
// guesses of any letters, are fitted in here too.

import { config } from "./config.js";
import { addressOf } from "./data-files.js";
import { t } from "./messages.js";
import { addMessages } from "./older-copies.js";
import { orAnyLetters } from "./rules/any-letters.js";
import { WORD_LENGTH } from "./rules/scoring.js";
import { lengthOf } from "./rules/tiles.js";
import { createSpecialTyping } from "./special-typing.js";
import { h } from "./views/dom.js";
import { drawing } from "./views/drawing.js";
import { drawTile, written } from "./views/letters.js";
import { reshape } from "./views/reshape.js";

/** @import { App } from "./main.js" */

/**
 * @param {App} app
 * @param {() => void} [redraw] For a round that is waiting to be shown.
 */
export async function adapt(app, redraw) {
  const { list } = app;
  Object.assign(drawing, { board: fitTo, tile: drawTile, word: written });
  if (!config.list.isUnusual) {
    const href = new URL("styles/shapes.css", import.meta.url).href;
    document.head.append(h("link", { rel: "stylesheet", href }));
  }
  app.specialTyping = createSpecialTyping(app);

  // A game that was begun before the list changed its length must still be possible to finish.
  const { accepts } = list;
  const hasLengthOf = (/** @type {string} */ word) =>
    [...list.accepted].some((other) => lengthOf(other) === lengthOf(word));
  const isListed = (/** @type {string} */ word) => accepts(word) || !hasLengthOf(word);
  if ("accepts" in list) list.accepts = orAnyLetters(isListed, config.list.anyLetters ?? []);

  if (config.list.hasClues) {
    const [{ createClue }, clues] = await Promise.all([
      import("./views/clue.js"),
      import(addressOf(`lists/${list.id}/clues.js`)),
    ]);
    const showClue = createClue(new Map(clues.default));
    drawing.board = (round) => {
      fitTo(round);
      showClue(round.answer);
    };
  }
  redraw?.();
}

/** @param {{answer: string, tries?: number}} round */
function fitTo(round) {
  reshape(round);
  // The usual message says "five", and stays for five because sites have translated it.
  const count = lengthOf(round.answer);
  const usual = count === WORD_LENGTH && config.messages["refused-too-short"];
  addMessages({ "refused-too-short": usual || t("refused-length", { count }) });
}
