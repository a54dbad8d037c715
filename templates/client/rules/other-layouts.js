// What to type when a key gives a character that the word list does not have.

/** The keys to the right of the letters, where layouts with more than 26 letters put the rest. */
const OUTER_KEYS = [["BracketLeft", "BracketRight"], ["Semicolon", "Quote"]];
const LATIN = /\p{Script=Latin}/u;

/** Greek and Hebrew layouts have punctuation where Q and W would be. */
const PUNCTUATION = ["KeyQ;", "KeyQ:", "KeyQ/", "KeyW'"];

/**
 * The list's letter at a physical key, if the active layout is of another script than the list.
 * @param {string} character
 * @param {string} code The key's name on an American keyboard, such as KeyA.
 * @param {{letters: string, keyboard?: (string | string[])[]}} list
 * @returns {string | undefined}
 */
export function letterAtKey(character, code, { letters, keyboard = [] }) {
  const isOtherScript = /[\p{L}\p{M}]/u.test(character)
    ? !LATIN.test(character)
    : PUNCTUATION.includes(code + character);
  if (!isOtherScript || !LATIN.test(letters)) return;
  const extras = OUTER_KEYS.map((codes, row) =>
    [...keyboard[row] ?? ""].filter((letter) => letter[0] > "z")[codes.indexOf(code)]
  );
  const letter = /^Key.$/.test(code) ? code[3].toLowerCase() : extras.find(Boolean);
  return letter && letters.includes(letter) ? letter : undefined;
}
