// What the player types: letters, gaps and the cursor, and what the game says about a guess.

import { config } from "./config.js";
import { later } from "./late.js";
import { phrase, t } from "./messages.js";
import { letterAtKey } from "./rules/other-layouts.js";
import { isOver } from "./rules/round.js";
import { animateRow, describeGuess } from "./views/board.js";
import { find, findAll, word } from "./views/dom.js";
import { drawing } from "./views/drawing.js";
import { announce, describeBreach, toast } from "./views/status.js";

/** @import { Input } from "./inline/keys.js" */
/** @import { App } from "./main.js" */

/**
 * Acts on input that is meant for the open row. Returns false for any other.
 * @param {App} app
 * @param {Input} input
 */
export function type(app, { key, action, foreign, code = "" }) {
  const { game } = app;
  const step = config.list.direction === "rtl" ? -1 : 1;
  if (key === "Enter") submit(app, false);
  else if (key === "Backspace") game.erase();
  else if (key) game.type(key);
  else if (foreign) typeForeign(app, foreign, code);
  else if (action === "gap") game.leaveGap?.();
  else if (action === "left") moveCursor(app, game.state().cursor - step);
  else if (action === "right") moveCursor(app, game.state().cursor + step);
  else return false;
  return true;
}

/**
 * Lets a tap on a tile of the open row move the cursor there.
 * @param {App} app
 */
export function listenToTiles(app) {
  // In a frame, the first click is there to get the keys, wherever it lands.
  let hadFocus = true;
  addEventListener("pointerdown", () => hadFocus = document.hasFocus());
  find("[data-board]").addEventListener("click", ({ target }) => {
    const tile = findAll(".open [data-tile]").indexOf(/** @type {HTMLElement} */ (target));
    if (tile >= 0 && hadFocus) moveCursor(app, tile);
  });
}

/**
 * @param {App} app
 * @param {boolean} isSure Plays a guess that the player was warned of.
 */
export function submit(app, isSure) {
  const { game } = app;
  const { draft, round } = game.state();
  const guess = app.list.join?.(draft) ?? draft.join("");
  const verdict = game.submit(isSure);
  if (verdict.is === "ignored") return;
  if (verdict.is === "doubtful") {
    const asked = JSON.stringify(game.state());
    later(() => import("./dialogs/doubt.js"), ({ open }) => open(app, verdict.breach, asked));
    return;
  }
  animateRow(game.state(), verdict.is === "played");
  if (verdict.is === "played") {
    toast();
    announce(describeGuess(guess, round.answer));
  } else if (verdict.is === "hard-mode") {
    toast([t("hard-mode-refusal"), " ", ...describeBreach(verdict.breach)]);
  } else {
    toast(phrase(`refused-${verdict.is}`, { word: word(drawing.word(guess)) }));
  }
}

/**
 * @param {App} app
 * @param {string} character
 * @param {string} code
 */
function typeForeign({ game }, character, code) {
  const letter = letterAtKey(character, code, config.list);
  if (letter) game.type(letter);
  else if (/\p{L}/u.test(character) && !isOver(game.state().round)) {
    toast(phrase("foreign-letter", { letter: word(character), list: config.list.name }));
  }
}

/**
 * @param {App} app
 * @param {number} tile
 */
function moveCursor({ game }, tile) {
  if (!game.moveCursor || isOver(game.state().round)) return;
  game.moveCursor(tile);
  const { draft, cursor } = game.state();
  const letter = draft[cursor] ? word(draft[cursor]) : t("gap");
  announce(phrase("cursor", { position: cursor + 1, letter }));
}
