// Written into the game page. It takes all input, and shows and keeps what is typed until main.js
// has arrived.

import { config } from "../platform/config.js";
import { find, findAll } from "../ui/dom.js";
import { listenForInput } from "../ui/input.js";
import { arrangeKeys } from "../ui/keyboard.js";

/** @import { Input } from "../ui/input.js" */

/** @typedef {ReturnType<typeof createInbox>} Inbox */

/** @param {Element[]} tiles Show the letters meanwhile. */
function createInbox(tiles) {
  /** @type {Input[]} */
  const waiting = [];
  /** @type {((input: Input) => void) | undefined} */
  let receiver;
  /** @type {string[]} */
  let letters = [];

  /** @param {Input} input */
  function showAndKeep(input) {
    waiting.push(input);
    const { key } = input;
    if (!key || key === "Enter") return;
    letters = key === "Backspace"
      ? letters.slice(0, -1)
      : [...letters, ...key].slice(0, tiles.length);
    tiles.forEach((tile, index) => tile.textContent = letters[index] ?? "");
  }

  return {
    /** @param {Input} input */
    push: (input) => (receiver ?? showAndKeep)(input),

    /** @param {(input: Input) => void} handle Gets what has waited, and from then on all input. */
    deliverTo(handle) {
      receiver = handle;
      waiting.splice(0).forEach(handle);
    },
  };
}

const inbox = createInbox(findAll(".row:first-child [data-tile]"));
Object.assign(globalThis, { inbox });
listenForInput(config.list, inbox.push);
arrangeKeys(find(".keyboard"), config.layouts);
