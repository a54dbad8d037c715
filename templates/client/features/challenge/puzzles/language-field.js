// The maker's choice of the words' language, which asks for an answer when the words need one.

import { config } from "../../../platform/config.js";
import { phrase, t } from "../../../platform/messages.js";
import { h, replace } from "../../../ui/dom.js";
import { word as letterElement } from "../../../ui/letters.js";
import {
  LANGUAGES,
  languagesWithKeys,
  lettersOfOtherLanguages,
  nameOfLanguage,
} from "./alphabets.js";
import { LIMITS } from "./code.js";

/** @import { PuzzleAlphabet } from "./code.js" */

/**
 * @param {PuzzleAlphabet} listAlphabet
 * @param {(language: string) => void} onChoice
 */
export function createLanguageField(listAlphabet, onChoice) {
  const languages = [...new Set([listAlphabet.language, ...LANGUAGES])]
    .map((code) => ({ code, name: nameOfLanguage(code, config.language) }))
    .sort((a, b) => a.name.localeCompare(b.name, config.language));
  const question = h("p", { id: "puzzle-question", class: "question", "aria-live": "polite" });
  /** @type {HTMLSelectElement} */
  const select = h("select", {
    "data-puzzle-language": true,
    "aria-describedby": "puzzle-question",
    onchange: () => onChoice(select.value),
  });
  /** @type {string | undefined} The letters that the options are ordered for. */
  let orderedFor;

  /**
   * Lists first the languages that have keys for these letters.
   * @param {string[]} letters
   */
  function listOptions(letters) {
    if (orderedFor === letters.join()) return;
    orderedFor = letters.join();
    const likely = letters.length ? languagesWithKeys(letters) : [];
    const options = (/** @type {boolean} */ isLikely) =>
      languages.filter(({ code }) => likely.includes(code) === isLikely)
        .map(({ code, name }) => h("option", { value: code }, name));
    const unanswered = h("option", { value: "", disabled: true, hidden: true }, "…");
    replace(select, unanswered, options(true), likely.length > 0 && h("hr"), options(false));
  }

  return {
    element: h("div", {}, h("label", {}, t("puzzle-language"), select), question),
    names: languages.flatMap(({ code, name }) => [name, nameOfLanguage(code, code)]),
    question: () => [...question.childNodes].map((node) => node.cloneNode(true)),
    focus: () => select.focus(),

    /**
     * Returns the words' language, or an empty text while the maker is being asked for it.
     * @param {string[]} words
     * @param {string} chosen
     */
    update(words, chosen) {
      const letters = words.map((word) => lettersOfOtherLanguages(word, listAlphabet));
      listOptions([...new Set(letters.flat())]);
      const index = letters.findIndex((ofWord) => ofWord.length);
      if (languages.some(({ code }) => code === chosen)) select.value = chosen;
      else select.value = index < 0 ? listAlphabet.language : "";
      replace(
        question,
        !select.value && phrase("puzzle-ask-language", {
          word: h("bdi", {}, words[index].slice(0, LIMITS.word)),
          letter: letterElement(letters[index][0]),
        }),
      );
      return select.value;
    },
  };
}
