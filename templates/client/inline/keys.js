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

export function listen() {
  const page = Object.assign(globalThis, { inbox: /** @type {Input[]} */ ([]) });
  const { list } = JSON.parse(String(document.getElementById("config")?.textContent));
  /** @type {Element | null} Has the focus, but not by Tab: Enter must not press it. */
  let bystander = null;
  /** @type {string[]} */
  let early = [];

  /** @param {Input} input */
  function send(input) {
    page.inbox.push(input);
    const { key } = input;
    if (!Array.isArray(page.inbox) || !key || key === "Enter") return;
    early = key === "Backspace" ? early.slice(0, -1) : [...early, ...key].slice(0, 5);
    document.querySelectorAll("[data-tile]").forEach((tile, index) => {
      tile.textContent = early[index] ?? "";
    });
  }

  addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("button");
    if (event.detail && !control?.closest("dialog")) bystander = control;
    if (control) send({ ...control.dataset });
  });

  addEventListener("keydown", (event) => {
    const { key = "" } = event;
    if (document.querySelector("dialog[open]")) return;
    if (key === "Tab") bystander = null;
    const isAltGraph = key > "~" && event.getModifierState("AltGraph");
    if (!isAltGraph && (event.ctrlKey || event.metaKey || event.altKey)) return;

    const focused = document.activeElement;
    if (key === "Enter" && focused !== bystander && focused?.matches("a,button")) return;
    const isNamed = /^[A-Z]\w/.test(key);
    const typed = key === "Enter" || key === "Backspace" ? key : !isNamed && fold(key, list);
    if (!typed) return;
    event.preventDefault();
    bystander = focused;
    send({ key: typed });
  });
}
