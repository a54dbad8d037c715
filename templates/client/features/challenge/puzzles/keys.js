// A puzzle's keyboard: that of its language, with keys for any letters of its words that it lacks.

import { config } from "../../../platform/config.js";
import { t } from "../../../platform/messages.js";
import { setAlphabetOfRound } from "../../../platform/round-alphabet.js";
import { fill, find, findAll, h } from "../../../ui/dom.js";
import { drawTile } from "../../../ui/letters.js";
import { alphabetOfLanguage, nameOfLanguage } from "./alphabets.js";

/** @import { Route } from "../../../game/routes.js" */
/** @import { ListConfig } from "../../../platform/config.js" */
/** @import { Puzzle } from "./code.js" */

const KEYS_IN_A_ROW = 10;
const USUAL_ROWS = 3;

/** Enter and Backspace are each a key and a half wide. */
const WIDE_KEYS = 3;

/**
 * @param {Puzzle} puzzle
 * @returns {Route["useAlphabet"]} Nothing, if the list's keyboard is all that the puzzle needs.
 */
export function alphabetSwitch(puzzle) {
  if (puzzle.usesListAlphabet && !puzzle.letters.length) return;
  return () => {
    const ofLanguage = puzzle.usesListAlphabet ? undefined : alphabetOfLanguage(puzzle.language);
    const name = ofLanguage ? nameOfLanguage(puzzle.language, config.language) : config.list.name;
    const usual = { ...config.list, ...ofLanguage, name };
    const keys = usual.keyboard.flatMap((row) => [...row]);
    const extra = puzzle.letters.filter((letter) => !keys.includes(letter));
    // The link decides the answers, so their letters can be typed whatever the language folds now.
    const folding = { ...usual.folding, ...puzzle.folding };
    for (const letter of extra) delete folding[letter];
    const alphabet = { ...usual, folding, letters: usual.letters + extra.join("") };

    useAlphabet(alphabet);
    const restoreKeyboard = replaceKeyboard(extra, ofLanguage?.keyboard, alphabet.language);
    const restoreHeader = ofLanguage && nameLanguageInHeader(name);
    return () => {
      useAlphabet(undefined);
      restoreKeyboard();
      restoreHeader?.();
    };
  };
}

/** @param {ListConfig | undefined} alphabet */
function useAlphabet(alphabet) {
  setAlphabetOfRound(alphabet);
  const { language, direction } = alphabet ?? config.list;
  for (const board of findAll("[data-board]")) fill(board, { lang: language, dir: direction });
}

/**
 * Says which language the puzzle is in, in place of what the page says about its list's words.
 * Returns the function that undoes this.
 * @param {string} name
 */
function nameLanguageInHeader(name) {
  const aboutList = findAll("#words, #list-notice");
  const label = h("span", { class: "puzzle-language" }, t("puzzle-words-in", { list: name }));
  for (const element of aboutList) element.hidden = true;
  find("#details").before(label);
  return () => {
    for (const element of aboutList) element.hidden = false;
    label.remove();
  };
}

/**
 * Returns the function that brings back the list's keyboard.
 * @param {string[]} extra Letters for rows above the others.
 * @param {ListConfig["keyboard"] | undefined} layout Without one, the list's rows stay.
 * @param {string} language
 */
function replaceKeyboard(extra, layout, language) {
  const keyboard = find(".keyboard");
  const listRows = [...keyboard.children];
  const listClasses = keyboard.className;
  const drawKey = (/** @type {string} */ letter) =>
    drawTile(h("button", { class: "key", "data-key": letter }), letter, false);
  const drawRow = (/** @type {string | string[]} */ letters) =>
    h("div", { lang: language }, [...letters].map(drawKey));

  const extraRows = [];
  for (let start = 0; start < extra.length; start += KEYS_IN_A_ROW) {
    extraRows.push(drawRow(extra.slice(start, start + KEYS_IN_A_ROW)));
  }
  const rows = layout?.map(drawRow);
  const sideWatcher = rows && addWideKeys(rows[rows.length - 1], findAll(".wide", keyboard));
  keyboard.replaceChildren(...extraRows, ...rows ?? listRows);
  keyboard.classList.toggle("many-rows", keyboard.children.length > USUAL_ROWS);
  keyboard.style.setProperty("--key-rows", `${keyboard.children.length}`);
  if (layout) keyboard.style.setProperty("--columns", `${columnsOf(layout)}`);

  return () => {
    sideWatcher?.disconnect();
    keyboard.replaceChildren(...listRows);
    keyboard.className = listClasses;
    keyboard.style.removeProperty("--key-rows");
    keyboard.style.removeProperty("--columns");
  };
}

/**
 * Puts copies of Enter and Backspace at the ends of a row, and follows the setting for their sides.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} wideKeys
 */
function addWideKeys(row, wideKeys) {
  const settings = document.documentElement;
  const [enter, backspace] = ["Enter", "Backspace"].flatMap((name) =>
    wideKeys.filter((key) => key.dataset.key === name).map((key) => key.cloneNode(true))
  );
  function arrange() {
    const isEnterRight = settings.dataset.enter === "right";
    row.prepend(isEnterRight ? backspace : enter);
    row.append(isEnterRight ? enter : backspace);
  }
  arrange();
  const watcher = new MutationObserver(arrange);
  watcher.observe(settings, { attributeFilter: ["data-enter"] });
  return watcher;
}

/**
 * How many letter keys wide a keyboard is.
 * @param {ListConfig["keyboard"]} layout
 */
function columnsOf(layout) {
  const widths = layout.map((row) => row.length);
  return Math.max(KEYS_IN_A_ROW, ...widths, widths[widths.length - 1] + WIDE_KEYS);
}
