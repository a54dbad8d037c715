// Turns keys, touches and clicks into one kind of input.

import { alphabetOfRound } from "../platform/round-alphabet.js";
import { fold } from "../rules/folding.js";

/** @import { ListConfig } from "../platform/config.js" */

/**
 * @typedef {object} Input
 * @property {string} [key] Enter, Backspace or folded letters.
 * @property {string} [action] The `data-action` of a button, or "gap", "left" or "right".
 * @property {boolean} [isButton] The action is a button's.
 * @property {string} [foreign] A typed character that is not in the list's alphabet.
 * @property {string} [code] The physical key that was pressed, if one was.
 * @property {boolean} [shiftKey]
 */

/** @type {Record<string, string>} */
const NAMED_KEYS = { Enter: "Enter", Backspace: "Backspace", Delete: "Backspace" };

/** @type {Record<string, string>} */
const ROW_KEYS = { " ": "gap", ArrowLeft: "left", ArrowRight: "right" };

/**
 * @param {ListConfig} list
 * @param {(input: Input) => void} send
 */
export function listenForInput(list, send) {
  /**
   * Got the focus from a click and not from Tab, so Enter leaves it alone.
   * @type {Element | null}
   */
  let clicked = null;

  /** @type {Element | null} A key that a touch has typed, so that its click must not type again. */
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
    if (control && control !== touched) {
      send({ ...control.dataset, isButton: "action" in control.dataset });
    }
    touched = null;
  });

  addEventListener("keydown", (event) => {
    const { key = "", code, altKey, ctrlKey, metaKey, shiftKey } = event;
    touched = null;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Tab") clicked = null;
    const alphabet = alphabetOfRound(list);
    // Keys that type no character have names, such as Shift or F5.
    const isCharacter = !/^[A-Z]\w/.test(key);
    // Where an American keyboard has ' and `, the list's own layout may have letters, such as є.
    // The pattern matches the key codes Quote and Backquote, followed by their American characters.
    const isTaken = /uote['`]/.test(code + key) && alphabet.physicalKeys?.[0][code];
    const letters = isCharacter && !isTaken && fold(key, alphabet);
    // AltGr and a Mac's Option make letters such as ø. With an ASCII letter they are a shortcut.
    const isComposed = letters && key > "~" && (altKey || event.getModifierState("AltGraph"));
    if (metaKey || !isComposed && (ctrlKey || altKey)) return;

    // Enter or Space on a link or button that was reached by Tab presses it, and types nothing.
    const focused = document.activeElement;
    const presses = key === "Enter" ? "a,button" : key === " " && "button";
    if (presses && focused !== clicked && focused?.matches(presses)) return;
    const typed = NAMED_KEYS[key] ?? letters;
    const action = ROW_KEYS[key];
    if (!typed && !action && !isCharacter) return;
    clicked = focused;
    if (!typed && !action) return send({ foreign: key, code, shiftKey });
    event.preventDefault();
    send(typed ? { key: typed, code } : { action });
  });
}
