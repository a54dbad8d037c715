// Reads an outside round, which was played in another game, from the words that the player typed.

import { hardModeViolation } from "../../rules/clues.js";
import { fold } from "../../rules/folding.js";
import { cutIntoTiles, lengthOf, withoutSeparators, wordOf } from "../../rules/word.js";

/** @import { ListConfig } from "../../platform/config.js" */
/** @import { WordList } from "../../rules/word-list.js" */

/** More than any game with one board allows. It keeps a pasted page of text from the coach. */
const MOST_GUESSES = 20;

/** An apostrophe between two letters is part of the word: in Ukrainian it is even a tile. */
const WORD = /\p{L}(?:[\p{L}\p{M}\d]|['’‘`´′׳](?=\p{L}))*/gu;

/**
 * @typedef {object} OutsideRound
 * @property {"outside"} kind
 * @property {string[]} guesses
 * @property {string[]} answers The one answer.
 * @property {boolean} hard
 * @property {number} tries The list's, or as many as were used if that is more.
 * @property {Record<string, string[]>} spellings Of the words that were typed with an accent.
 */

/**
 * @typedef {object} TypedWord
 * @property {string} text As it was typed.
 * @property {string} word As tiles. It is empty if the list lacks one of its letters.
 */

/**
 * @typedef {object} Mistake
 * @property {string} key The key of its message, without the prefix "review-".
 * @property {string[]} [texts] The words that it is about, as they were typed.
 * @property {number} [count]
 */

/** @typedef {Pick<WordList, "answers" | "tries" | "longTiles">} List */

/**
 * The words of a text. Punctuation, numbering and coloured squares only separate them.
 * @param {string} text
 * @param {Pick<ListConfig, "letters" | "folding">} alphabet
 * @param {string[]} longTiles
 * @returns {TypedWord[]}
 */
export function wordsIn(text, alphabet, longTiles) {
  // A selector that makes a square an emoji counts as a mark, but is no part of a word.
  const visible = text.normalize().replace(/[\p{Cf}\p{Variation_Selector}]/gu, "");
  return visible.split("\n").flatMap((line) => {
    const pieces = line.match(WORD) ?? [];
    const isSpacedOut = pieces.length > 1 && pieces.every((piece) => [...piece].length === 1);
    return isSpacedOut ? [pieces.join("")] : pieces;
  }).map((text) => {
    const tiles = cutIntoTiles(fold(text, alphabet) ?? "", longTiles);
    return { text, word: wordOf(tiles, longTiles) };
  });
}

/**
 * Whether the last word was probably a guess too. The winner of a round may type the answer once or
 * twice, so only a round that has no try left for it is taken to be lost.
 * @param {TypedWord[]} typed
 * @param {number} tries
 */
export const seemsWon = (typed, tries) => typed.length <= tries || endsWithRepeat(typed);

/** @param {TypedWord[]} typed */
const endsWithRepeat = (typed) => typed.at(-1)?.word === typed.at(-2)?.word;

/**
 * @param {TypedWord[]} typed The guesses, and last of all the answer.
 * @param {{won: boolean, hard: boolean}} choices
 * @param {List} list
 * @returns {{round: OutsideRound} | {mistakes: Mistake[]}}
 */
export function readRound(typed, { won, hard }, list) {
  const played = won && !endsWithRepeat(typed) ? typed : typed.slice(0, -1);
  if (played.length > MOST_GUESSES) return { mistakes: [{ key: "too-many", count: MOST_GUESSES }] };
  const unusable = unusableWords(typed, list);
  if (unusable.length) return { mistakes: unusable };
  if (typed.length < 2) return { mistakes: [{ key: "too-few" }] };

  const guesses = played.map(({ word }) => word);
  const answer = typed[typed.length - 1].word;
  const tooEarly = played.slice(0, -1).find(({ word }) => word === answer);
  if (tooEarly) return { mistakes: [{ key: "after-answer", texts: [tooEarly.text] }] };
  const refused = played.find(({ word }, index) =>
    hard && hardModeViolation(word, guesses.slice(0, index), answer)
  );
  if (refused) return { mistakes: [{ key: "not-hard", texts: [refused.text] }] };

  const accented = typed.filter(({ text, word }) => text.toLowerCase() !== withoutSeparators(word));
  const spellings = Object.fromEntries(accented.map(({ text, word }) => [word, [text]]));
  const tries = Math.max(list.tries, guesses.length);
  return { round: { kind: "outside", guesses, answers: [answer], hard, tries, spellings } };
}

/**
 * Names the words with letters that the list lacks, and those of the wrong length. The right length
 * is that of the list's answers. If they have several, it is the one that was typed most.
 * @param {TypedWord[]} typed
 * @param {List} list
 * @returns {Mistake[]}
 */
function unusableWords(typed, { answers }) {
  /** @param {number} length */
  const timesTyped = (length) => typed.filter(({ word }) => lengthOf(word) === length).length;
  const [count] = [...new Set(answers.map(lengthOf))].sort((a, b) => timesTyped(b) - timesTyped(a));
  const foreign = typed.filter(({ word }) => !word);
  const wrongLength = typed.filter(({ word }) => word && lengthOf(word) !== count);
  return [
    { key: "letters", texts: foreign.map(({ text }) => text) },
    { key: "length", texts: wrongLength.map(({ text }) => text), count },
  ].filter(({ texts }) => texts.length);
}
