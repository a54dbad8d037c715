// Reads a list's words. `code_words` in generator/words/pack_for_browser.py describes the format.

/**
 * @typedef {object} CodedWords
 * @property {string} symbols
 * @property {string} codes
 * @property {number} width
 */

const FIRST_CODE = 39;

/**
 * Returns, in order, the words that pass a test. Only those are spelled out, which saves most of
 * the time. The test gets the word's characters, with an empty text for each that it is short of.
 * @param {CodedWords} coded
 * @param {(characters: string[], isMarked: boolean) => boolean} isWanted
 */
export function wordsWhere({ symbols, codes, width }, isWanted) {
  const bySymbol = ["", ...symbols];
  const characters = Array(width).fill("");
  const found = [];
  for (let start = 0, end = 0; end < codes.length; end++) {
    const role = (codes.charCodeAt(end) - FIRST_CODE) % 3;
    if (!role) continue;
    for (; start <= end; start++) {
      characters[width - 1 - end + start] =
        bySymbol[(codes.charCodeAt(start) - FIRST_CODE) / 3 | 0];
    }
    if (isWanted(characters, role > 1)) found.push(characters.join(""));
  }
  return found;
}
