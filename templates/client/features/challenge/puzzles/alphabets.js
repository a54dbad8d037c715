// The languages that a puzzle's words can have, and when its maker has to be asked for one.

import { fold, readFolding } from "../../../rules/folding.js";
import { readPhrase } from "../../../rules/phrase.js";
import { ALPHABET_TABLE } from "./alphabet-table.js";

/** @import { ListConfig } from "../../../platform/config.js" */
/** @import { PuzzleAlphabet } from "./code.js" */

/**
 * @typedef {object} TableRow
 * @property {string} name For a browser that has no name for the language.
 * @property {string} keyboard Its rows, with spaces between them.
 * @property {string} folding As `readFolding` takes it.
 * @property {ListConfig["finalForms"]} [finalForms]
 * @property {ListConfig["faces"]} [faces]
 * @property {boolean} [isRightToLeft]
 * @property {ListConfig["physicalKeys"]} [physicalKeys]
 */

/** @typedef {Omit<ListConfig, "id" | "name" | "meanings"> & PuzzleAlphabet} LanguageAlphabet */

export const LANGUAGES = Object.keys(ALPHABET_TABLE);

/**
 * A grave, acute or circumflex accent, or a cedilla. Where a list plays words without these, as in
 * café and garçon, they are no sign of another language.
 */
const EVERYDAY_ACCENT = /^.[\u0300-\u0302\u0327]$/;

/**
 * @param {string} language
 * @returns {LanguageAlphabet | undefined}
 */
export function alphabetOfLanguage(language) {
  if (!LANGUAGES.includes(language)) return;
  const row = ALPHABET_TABLE[language];
  return {
    language,
    letters: row.keyboard.replaceAll(" ", ""),
    keyboard: row.keyboard.split(" "),
    folding: readFolding(row.folding),
    finalForms: row.finalForms ?? {},
    faces: row.faces ?? {},
    direction: row.isRightToLeft ? "rtl" : "ltr",
    physicalKeys: row.physicalKeys ?? null,
    longTiles: [],
    widths: {},
  };
}

/**
 * The alphabet for words in a language, or nothing if they are to be played in the list's. That is
 * so for the list's language, unless a word has a letter that only the language's alphabet folds.
 * @param {string[]} words
 * @param {string} language
 * @param {PuzzleAlphabet} listAlphabet
 */
export function otherAlphabetFor(words, language, listAlphabet) {
  if (language !== listAlphabet.language) return alphabetOfLanguage(language);
  const alphabet = alphabetOfLanguage(language);
  if (!alphabet || listAlphabet.longTiles.length) return;
  const foreign = words.flatMap((word) => readPhrase(word, listAlphabet)?.foreign ?? []);
  return foreign.some((letter) => fold(letter, alphabet) !== undefined) ? alphabet : undefined;
}

/**
 * The letters of a word that have a key in some language, but none on the list's keyboard.
 * @param {string} word
 * @param {PuzzleAlphabet} listAlphabet
 */
export function lettersOfOtherLanguages(word, listAlphabet) {
  return [...word.normalize()].filter((character) => {
    const letter = character.toLowerCase();
    if (!/\p{L}/u.test(letter) || listAlphabet.letters.includes(letter)) return false;
    const isFolded = fold(character, listAlphabet) !== undefined;
    if (isFolded && EVERYDAY_ACCENT.test(letter.normalize("NFD"))) return false;
    return languagesWithKeys([letter]).length > 0;
  }).map((character) => character.toLowerCase());
}

/** @param {string[]} letters */
export const languagesWithKeys = (letters) =>
  LANGUAGES.filter((language) =>
    letters.every((letter) => ALPHABET_TABLE[language].keyboard.includes(letter))
  );

/**
 * A language's name in another, or the table's name for it where the browser has none.
 * @param {string} language
 * @param {string} inLanguage
 */
export function nameOfLanguage(language, inLanguage) {
  const names = new Intl.DisplayNames([inLanguage, "en"], { type: "language", fallback: "none" });
  return names.of(language) ?? ALPHABET_TABLE[language]?.name ?? language;
}
