// Typing that few lists need: tiles of several characters, and a list
// in another script than the physical keyboard's.

import { config } from "./config.js";
import { typeCharacters } from "./rules/long-tiles.js";
import { plain, wordOf } from "./rules/shape.js";
import { lengthOf, lettersOf } from "./rules/tiles.js";

/** @import { Input } from "./inline/keys.js" */
/** @import { App } from "./main.js" */
/** @import { OpenRow } from "./rules/open-row.js" */

/**
 * Returns a function that sees each input first, and says whether it has dealt with it.
 * @param {App} app
 * @returns {(input: Input) => boolean}
 */
export function createSpecialTyping({ game, list }) {
  const longTiles = Object.keys(config.list.widths ?? {});
  list.join = (letters) => wordOf(letters, longTiles);

  /**
   * The characters typed one after another, which may join into tiles, and what they left.
   * @type {{start: OpenRow, text: string, state: string} | undefined}
   */
  let run;

  /** @param {string} characters */
  function typeOn(characters) {
    const state = game.state();
    const { start, text: earlier } = run?.state === JSON.stringify(state)
      ? run
      : { start: { letters: state.draft, cursor: state.cursor }, text: "" };
    const text = earlier + characters;
    const row = typeCharacters(start, text, lengthOf(state.round.answer), longTiles);
    if (!row) return;
    game.setRow(row);
    run = { start, text, state: JSON.stringify(game.state()) };
  }

  /** Letters that were joined by mistake, as z and s in "házsor", come apart to make a word. */
  function cutAsInTheList() {
    const { draft, round } = game.state();
    const typed = list.join(draft);
    if (draft.includes("")) return;
    const meant = [...list.accepted, round.answer].filter((word) =>
      plain(word) === plain(typed) && lengthOf(word) === lengthOf(round.answer)
    );
    if (!meant.length || meant.includes(typed)) return;
    game.setRow({ letters: lettersOf(meant[0]), cursor: lengthOf(meant[0]) });
  }

  return (input) => {
    const { key = letterAtKey(input), code } = input;
    const isLetter = key !== undefined && key !== "Enter" && key !== "Backspace";
    if (isLetter && code !== undefined) {
      if (longTiles.length) typeOn(key);
      else game.type(key);
      return true;
    }
    // A key on the screen is always a tile of its own. Any other key, such as |, keeps two apart.
    run = undefined;
    if (isLetter) game.type([key]);
    if (key === "Enter" && longTiles.length) cutAsInTheList();
    return isLetter;
  };
}

/**
 * The letter that the list's own layout has at a key, if the active layout is of another script.
 * @param {Input} input
 */
function letterAtKey({ foreign = "", code = "", shiftKey }) {
  // Unicode keeps the everyday letters of an alphabet together, in blocks of 128.
  const blockOf = (/** @type {string} */ letter) => Number(letter.codePointAt(0)) >> 7;
  const { letters, physicalKeys } = config.list;
  if (!foreign || [...letters].some((letter) => blockOf(letter) === blockOf(foreign))) return;
  return physicalKeys?.[Number(Boolean(shiftKey))][code];
}
