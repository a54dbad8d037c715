// Takes all input on the game page. It is written into the document, so it imports nothing, and
// it shows and queues what is typed until main.js takes over the inbox.

/** @import { ListConfig } from "../config.js" */

/** @typedef {{key?: string, action?: string}} Input A key is Enter, Backspace or folded letters. */

/**
 * The text as it is typed, or nothing if it has a foreign character.
 * @param {string} text
 * @param {Pick<ListConfig, "letters" | "folding">} alphabet
 */
export function fold(text, { letters, folding }) {
  const folded = [...text.normalize()].map((character) => {
    const lower = character.toLowerCase();
    return folding[character] ?? folding[lower] ?? lower;
  }).join("");
  return [...folded].every((letter) => letters.includes(letter)) ? folded : undefined;
}

/** @typedef {ReturnType<typeof createInbox>} Inbox */

/** Keeps the input that comes before the game is ready, and from then on passes it straight on. */
function createInbox() {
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
    letters = key === "Backspace" ? letters.slice(0, -1) : [...letters, ...key].slice(0, 5);
    document.querySelectorAll("[data-tile]").forEach((tile, index) => {
      tile.textContent = letters[index] ?? "";
    });
  }

  /** @param {(input: Input) => void} handle */
  function deliverTo(handle) {
    receiver = handle;
    waiting.splice(0).forEach(handle);
  }

  return {
    /** @param {Input} input */
    push: (input) => (receiver ?? showAndKeep)(input),
    deliverTo,
    /** What a site's copy of the first main.js calls in place of `deliverTo`. */
    forEach: deliverTo,
  };
}

export function listen() {
  const inbox = createInbox();
  Object.assign(globalThis, { inbox });
  const send = inbox.push;
  const { list } = JSON.parse(String(document.getElementById("config")?.textContent));
  /** @type {Element | null} Got the focus from a click and not from Tab, so Enter leaves it alone. */
  let clicked = null;

  addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("button");
    if (event.detail && !control?.closest("dialog")) clicked = control;
    if (control) send({ ...control.dataset });
  });

  addEventListener("keydown", (event) => {
    const { key = "" } = event;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Tab") clicked = null;
    const isAltGraph = key > "~" && event.getModifierState("AltGraph");
    if (!isAltGraph && (event.ctrlKey || event.metaKey || event.altKey)) return;

    const focused = document.activeElement;
    if (key === "Enter" && focused !== clicked && focused?.matches("a,button")) return;
    const isNamed = /^[A-Z]\w/.test(key);
    const typed = key === "Enter" || key === "Backspace" ? key : !isNamed && fold(key, list);
    if (!typed) return;
    event.preventDefault();
    clicked = focused;
    send({ key: typed });
  });
}
