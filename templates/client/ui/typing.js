// What the player types: letters, gaps and the cursor, and what the game says about a guess.

import { phrase, t } from "../platform/messages.js";
import { letterAtKey } from "../rules/keys.js";
import { typeCharacters } from "../rules/open-row.js";
import { isOver, tilesIn } from "../rules/round.js";
import { lengthOf, lettersOf, withoutSeparators, wordOf } from "../rules/word.js";
import { findAll } from "./dom.js";
import { alphabet, describeViolation, word, written } from "./letters.js";
import { announce, toast } from "./status.js";

/** @import { Verdict } from "../game/controller.js" */
/** @import { CoreApp } from "../main.js" */
/** @import { OpenRow } from "../rules/open-row.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Input } from "./input.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {CoreApp} app
 * @param {Screen} screen
 * @param {HTMLElement} stage The element around the boards.
 */
export function createTyping(app, screen, stage) {
  const { controller, list } = app;
  const longTiles = () => controller.state().route.longTiles ?? list.longTiles;

  /**
   * The characters just typed on a physical keyboard, which may yet join into tiles such as "sz".
   * `start` is the row before them, and `state` the game's after them. Any other change ends the
   * run.
   * @type {{start: OpenRow, text: string, state: string} | undefined}
   */
  let run;

  /** @param {string} characters From a physical key. */
  function typeOn(characters) {
    const state = controller.state();
    const { start, text: earlier } = run?.state === JSON.stringify(state)
      ? run
      : { start: state.row, text: "" };
    const text = earlier + characters;
    const row = typeCharacters(start, text, tilesIn(state.round), longTiles());
    if (!row) return;
    controller.setRow(row);
    run = { start, text, state: JSON.stringify(controller.state()) };
  }

  /** Splits tiles that typing joined by mistake, as z and s in "házsor", if that makes a word. */
  function resplitTilesToMatchWord() {
    const { row, round } = controller.state();
    const typed = wordOf(row.letters, longTiles());
    if (!longTiles().length || row.letters.includes("")) return;
    const meant = [...list.accepted, ...round.answers].filter((word) =>
      withoutSeparators(word) === withoutSeparators(typed) && lengthOf(word) === tilesIn(round)
    );
    if (!meant.length || meant.includes(typed)) return;
    controller.setRow({ letters: lettersOf(meant[0]), cursor: lengthOf(meant[0]), typed: [] });
  }

  /** @param {boolean} isSure Plays a guess that the player was warned of. */
  function submit(isSure) {
    resplitTilesToMatchWord();
    const guess = wordOf(controller.state().row.letters, longTiles());
    const verdict = controller.submit(isSure);
    const state = controller.state();
    if (verdict.is === "ignored") return;
    const remark = state.route.dailyGame.remarkOn?.(verdict, state.round);
    if (verdict.is === "against-clues") {
      app.withFeatures((features) => features.askAboutDoubt(verdict.violation, state, submit));
    } else if (verdict.is === "played") {
      toast(remark);
      screen.reveal(state);
    } else {
      screen.shake(state.round);
      toast(remark ?? refusal(verdict, guess, state.round));
    }
  }

  /** @param {number} tile */
  function moveCursor(tile) {
    if (isOver(controller.state().round)) return;
    controller.moveCursor(tile);
    const { letters, cursor } = controller.state().row;
    const letter = letters[cursor] ? word(letters[cursor]) : t("gap");
    announce(phrase("cursor", { position: cursor + 1, letter }));
  }

  /** @param {string} character */
  function refuseForeign(character) {
    if (!/\p{L}/u.test(character) || isOver(controller.state().round)) return;
    toast(phrase("foreign-letter", { letter: word(character), list: alphabet().name }));
  }

  /**
   * Acts on input that is meant for the open row. Returns false for any other.
   * @param {Input} input
   */
  function handle(input) {
    const { foreign, action, code, key = foreign && letterAtKey(input, alphabet()) } = input;
    const isLetter = key && key !== "Enter" && key !== "Backspace";
    const step = alphabet().direction === "rtl" ? -1 : 1;
    // A key on the screen is always a tile of its own. Any other key, such as |, keeps two apart.
    if (!isLetter || code === undefined) run = undefined;

    if (key === "Enter") submit(false);
    else if (key === "Backspace") controller.erase();
    else if (key && code === undefined) controller.type(key);
    else if (key) typeOn(key);
    else if (foreign) refuseForeign(foreign);
    else if (action === "gap") controller.type("");
    else if (action === "left") moveCursor(controller.state().row.cursor - step);
    else if (action === "right") moveCursor(controller.state().row.cursor + step);
    else return false;
    return true;
  }

  listenToTiles(stage, moveCursor);
  return handle;
}

/**
 * @param {Verdict} verdict
 * @param {string} guess
 * @param {Round} round
 */
function refusal(verdict, guess, round) {
  if (verdict.is === "hard-mode") {
    return [t("hard-mode-refusal"), " ", ...describeViolation(verdict.violation)];
  }
  return phrase(`refused-${verdict.is}`, { word: word(written(guess)), count: tilesIn(round) });
}

/**
 * @param {HTMLElement} stage
 * @param {(tile: number) => void} onTap Is told which tile of an open row was tapped.
 */
function listenToTiles(stage, onTap) {
  // In a frame, the first click is only meant to give it the keyboard's focus, wherever it lands.
  let hadFocus = true;
  addEventListener("pointerdown", () => hadFocus = document.hasFocus());
  stage.addEventListener("click", (event) => {
    const tile = /** @type {HTMLElement} */ (event.target);
    const row = tile.closest(".open");
    const position = row ? findAll("[data-tile]", row).indexOf(tile) : -1;
    if (position >= 0 && hadFocus) onTap(position);
  });
}
