// The list's letter at a physical key, for a player whose keyboard has another script.

/** @import { ListConfig } from "../platform/config.js" */
/** @import { Input } from "../ui/input.js" */

/** The keys to the right of the letters, where layouts with more than 26 letters put the rest. */
const OUTER_KEYS = [["BracketLeft", "BracketRight"], ["Semicolon", "Quote"]];
const LATIN = /\p{Script=Latin}/u;

/** Greek and Hebrew layouts have punctuation where Q and W would be. */
const PUNCTUATION = ["KeyQ;", "KeyQ:", "KeyQ/", "KeyW'"];

/**
 * The list's letter at a physical key, if the active layout is of another script than the list.
 * @param {Input} input With a character that the list does not have.
 * @param {ListConfig} list
 * @returns {string | undefined}
 */
export function letterAtKey({ foreign = "", code = "", shiftKey }, list) {
  if (!list.physicalKeys) return latinLetterAt(foreign, code, list);
  // Unicode keeps the everyday letters of an alphabet together, in blocks of 128. A character from
  // the same block as one of the list's letters means that the layout is already of its script.
  const blockOf = (/** @type {string} */ letter) => Number(letter.codePointAt(0)) >> 7;
  if ([...list.letters].some((letter) => blockOf(letter) === blockOf(foreign))) return;
  return list.physicalKeys[Number(Boolean(shiftKey))][code];
}

/**
 * @param {string} character
 * @param {string} code The key's name on an American keyboard, such as KeyA.
 * @param {ListConfig} list
 */
function latinLetterAt(character, code, { letters, keyboard }) {
  const isOtherScript = /[\p{L}\p{M}]/u.test(character)
    ? !LATIN.test(character)
    : PUNCTUATION.includes(code + character);
  if (!isOtherScript) return;
  const extras = OUTER_KEYS.map((codes, row) =>
    [...keyboard[row] ?? ""].filter((letter) => letter[0] > "z")[codes.indexOf(code)]
  );
  const letter = /^Key.$/.test(code) ? code[3].toLowerCase() : extras.find(Boolean);
  return letter && letters.includes(letter) ? letter : undefined;
}
