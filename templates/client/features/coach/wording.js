// Words and sentences that the verdict, the turns and the hint share.

import { phrase } from "../../platform/messages.js";
import { joinWords } from "../../platform/sentences.js";
import { withoutSeparators } from "../../rules/word.js";
import { fill, h } from "../../ui/dom.js";
import { describeViolation, word, written } from "../../ui/letters.js";

/** @import { Details } from "../../platform/loading.js" */
/** @import { Sentence } from "./sentences.js" */

/** @typedef {ReturnType<typeof createWording>} Wording */

/** @param {Pick<Details, "spellings" | "vulgar">} data */
export function createWording({ spellings, vulgar }) {
  /** @param {string} typed */
  const spelled = (typed) => word(spellings[typed]?.[0] ?? written(typed));

  /**
   * A word that the coach recommends, with its proper spelling.
   * @param {string} typed
   */
  const advised = (typed) => fill(spelled(typed), { "data-coach-word": withoutSeparators(typed) });

  /**
   * @param {string[]} words Or letters.
   * @param {string} key The message that they go into.
   */
  const listOf = (words, key) => h("span", {}, joinWords(words, key, spelled));

  /**
   * Whether the coach may name a word as its advice. A vulgar word is blocked, but the search can
   * still end on one, since a friend can send it as a challenge's answer.
   * @param {string} typed
   */
  const maySuggest = (typed) => !vulgar.includes(typed);

  /** @param {Sentence} sentence */
  function say({ key, played = "", advised: advice, letters = [], numbers, violation }) {
    const pieces = phrase(`coach-${key}`, {
      ...numbers,
      word: advice ? advised(advice) : spelled(played),
      letters: listOf(letters, `coach-${key}`),
    });
    return h("span", {}, pieces, violation && [" ", ...describeViolation(violation)]);
  }

  /**
   * Joins sentences, and leaves out any that would suggest a vulgar word.
   * @param {Sentence[]} sentences
   */
  function sayAll(sentences) {
    const fit = sentences.filter(({ advised = "" }) => maySuggest(advised));
    return fit.flatMap((sentence) => [" ", say(sentence)]).slice(1);
  }

  return { advised, listOf, maySuggest, say, sayAll, spelled };
}
