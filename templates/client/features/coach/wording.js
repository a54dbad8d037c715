// Words and sentences that the verdict, the turns and the hint share.

import { joinWords, phrase } from "../../platform/messages.js";
import { plain } from "../../rules/word.js";
import { fill, h } from "../../ui/dom.js";
import { word, written } from "../../ui/letters.js";

/** @import { Details } from "../../platform/loading.js" */
/** @import { Turn } from "./review.js" */

/** @typedef {ReturnType<typeof createWording>} Wording */

/** @param {Pick<Details, "spellings" | "vulgar">} data */
export function createWording({ spellings, vulgar }) {
  /** @type {Set<string>} */
  const said = new Set();

  /** @param {string} typed */
  const spelled = (typed) => word(spellings[typed]?.[0] ?? written(typed));

  /** @param {string} typed */
  const advised = (typed) => fill(spelled(typed), { "data-coach-word": plain(typed) });

  /**
   * @param {string[]} words Or letters.
   * @param {string} key The message that they go into.
   */
  function listOf(words, key) {
    const parts = joinWords(words, key);
    const pieces = parts.map(({ type, value }) => type === "element" ? spelled(value) : value);
    return h("span", {}, pieces);
  }

  /**
   * A friend can send a vulgar word, which the coach will not suggest.
   * @param {string} typed
   */
  const maySuggest = (typed) => !vulgar.includes(typed);

  /**
   * Why the coach's word was better than a guess, if it was.
   * @param {Turn} turn
   */
  function reasonFor({ reason, best, bestTested, before, groups, bestGroups }) {
    if (!reason || !maySuggest(best)) return undefined;
    return phrase(`coach-why-${reason}`, {
      word: advised(best),
      letters: listOf(bestTested, `coach-why-${reason}`),
      total: before,
      count: bestGroups[0],
      yours: groups[0],
    });
  }

  /**
   * Joins sentences, and leaves out any that this report has said already.
   * @param {(ReturnType<typeof phrase> | false | undefined)[]} sentences
   */
  function sayOnce(...sentences) {
    return sentences.flatMap((pieces) => {
      const sentence = h("span", {}, pieces);
      const text = String(sentence.textContent);
      if (!text || said.has(text)) return [];
      said.add(text);
      return [" ", sentence];
    }).slice(1);
  }

  return { spelled, advised, listOf, maySuggest, reasonFor, sayOnce };
}
