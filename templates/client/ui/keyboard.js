// The screen keyboard: where its keys are, and their colours.

import { fill, findAll } from "./dom.js";

/** @import { Colour } from "../rules/scoring.js" */

/**
 * Follows the settings `keyboard` and `enter`, which are copied to the <html> element.
 * @param {HTMLElement} keyboard
 * @param {Record<string, string[]>} layouts The rows of each layout that suits this list.
 */
export function arrangeKeys(keyboard, layouts) {
  const settings = document.documentElement;
  const rows = [...keyboard.children];
  const keysIn = (/** @type {Element} */ row) => [...row.querySelectorAll("[data-key]")];
  const nameOf = (/** @type {Element} */ key) => String(key.getAttribute("data-key"));
  const keys = new Map(rows.flatMap(keysIn).map((key) => [nameOf(key), key]));
  // The letters of each row as the page came. Only Enter and Backspace begin with a capital.
  const usual = rows.map((row) => keysIn(row).map(nameOf).filter((name) => !/^[EB]/.test(name)));

  function arrange() {
    const { keyboard: chosen = "", enter } = settings.dataset;
    const [first, last] = enter === "right" ? ["Backspace", "Enter"] : ["Enter", "Backspace"];
    const layout = Array.isArray(layouts[chosen]) ? layouts[chosen] : usual;
    rows.forEach((row, index) => {
      const names = index < rows.length - 1 ? [...layout[index]] : [first, ...layout[index], last];
      if (`${keysIn(row).map(nameOf)}` === `${names}`) return;
      row.replaceChildren(...names.flatMap((name) => keys.get(name) ?? []));
    });
  }

  if (settings.dataset.keyboard || settings.dataset.enter) arrange();
  new MutationObserver(arrange).observe(settings, {
    attributeFilter: ["data-keyboard", "data-enter"],
  });
}

/**
 * @param {HTMLElement} keyboard
 * @param {Record<string, Colour>} colours By letter.
 */
export function colourKeys(keyboard, colours) {
  for (const key of findAll("[data-key]", keyboard)) {
    const colour = colours[String(key.dataset.key)];
    if (colour === key.dataset.state) continue;
    fill(key, { "data-state": colour, "aria-describedby": colour && `is-${colour}` });
  }
}
