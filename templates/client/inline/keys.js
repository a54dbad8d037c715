// Takes all input on the game page. It is written into the document, so it imports nothing, and
// it shows and queues what is typed until main.js takes over the inbox.

/** @import { ListConfig } from "../config.js" */

/**
 * @typedef {object} Input
 * @property {string} [key] Enter, Backspace or folded letters.
 * @property {string} [action] The `data-action` of a button, or "gap", "left" or "right".
 * @property {string} [foreign] A typed character that is not in the list's alphabet.
 * @property {string} [code] The physical key that was pressed, if one was.
 * @property {boolean} [shiftKey]
 */

/** @type {Record<string, string>} */
const ROW_KEYS = { " ": "gap", ArrowLeft: "left", ArrowRight: "right" };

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
    const tiles = document.querySelectorAll(".row:first-child [data-tile]");
    letters = key === "Backspace"
      ? letters.slice(0, -1)
      : [...letters, ...key].slice(0, tiles.length);
    tiles.forEach((tile, index) => tile.textContent = letters[index] ?? "");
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

  /** @type {Element | null} A key that a finger has typed, and for which a click may still come. */
  let touched = null;
  const keyOf = (
    /** @type {Event} */ { target },
  ) => /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest?.("[data-key]"));

  // A finger types as it lands, because browsers send no clicks for touches that overlap. A mouse,
  // a keyboard, a switch and a screen reader all type by their click.
  addEventListener("pointerdown", (event) => {
    const key = /touch|pen/.test(event.pointerType) && !event.button ? keyOf(event) : null;
    touched = event.isPrimary ? key : null;
    if (!key || event.defaultPrevented) return;
    clicked = document.activeElement;
    send({ ...key.dataset });
  });
  addEventListener("pointercancel", () => touched = null);
  addEventListener("touchend", (event) => {
    touched = null;
    if (keyOf(event) && event.cancelable) event.preventDefault();
  });

  addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("button");
    if (event.detail && !control?.closest("dialog")) clicked = control;
    if (control && control !== touched) send({ ...control.dataset });
    touched = null;
  });

  addEventListener("keydown", (event) => {
    const { key = "", code, altKey, ctrlKey, metaKey, shiftKey } = event;
    touched = null;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Tab") clicked = null;
    const isCharacter = !/^[A-Z]\w/.test(key);
    const letters = isCharacter && fold(key, list);
    // AltGr and a Mac's Option make letters such as ø. With a plain letter they are a shortcut.
    const isComposed = letters && key > "~" && (altKey || event.getModifierState("AltGraph"));
    if (metaKey || !isComposed && (ctrlKey || altKey)) return;

    const focused = document.activeElement;
    const presses = key === "Enter" ? "a,button" : key === " " && "button";
    if (presses && focused !== clicked && focused?.matches(presses)) return;
    const typed = key === "Enter" || key === "Backspace" ? key : letters;
    const action = ROW_KEYS[key];
    if (!typed && !action) return isCharacter && send({ foreign: key, code, shiftKey });
    event.preventDefault();
    clicked = focused;
    send(typed ? { key: typed, code } : { action });
  });
}
