// The form on the strategy page that ranks any opener that is typed. Its data loads on first use.

import { fold } from "../../rules/folding.js";
import { lengthOf, withoutSeparators } from "../../rules/word.js";
import { wordsWhere } from "../../rules/word-list.js";

/** @import { CodedWords } from "../../rules/word-list.js" */

/**
 * @typedef {object} Openers
 * @property {string} letters
 * @property {Record<string, string>} folding
 * @property {Record<string, string>} finalForms
 * @property {CodedWords} coded
 * @property {number[]} tenthsLeft The answers that each leaves on average, in tenths.
 */

/** @param {Record<string, string>} addresses The URL of each list's `Openers`, by list id. */
export function startOpenerForms(addresses) {
  for (const form of document.forms) {
    const list = form.dataset.openerForm;
    if (!list) continue;
    form.hidden = false;
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const reply = await fetch(addresses[list]).then((response) => response.json()).then(
        (openers) => verdict(form, openers),
        () => [String(form.dataset.unavailable)],
      );
      form.querySelector("output")?.replaceChildren(...reply);
    });
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Openers} openers
 */
function verdict(form, openers) {
  const words = wordsWhere(openers.coded, () => true);
  const { value, lang } = form.opener;
  const opener = fold(withoutSeparators(value.trim()), openers) ?? "";
  const index = words.findIndex((word) => withoutSeparators(word) === opener);
  const left = openers.tenthsLeft[index];
  if (left === undefined) return [String(form.dataset.unknown)];

  // A word competes only with those of its own length.
  const tenthsLeft = openers.tenthsLeft.filter((_, other) =>
    lengthOf(words[other]) === lengthOf(words[index])
  );
  // If the browser lacks the page's language, it takes one that writes numbers in the same way.
  const language = [document.documentElement.lang, form.dataset.numbersLike ?? "en"];
  const average = (/** @type {number} */ tenths) =>
    (tenths / 10).toLocaleString(language, { minimumFractionDigits: 1 });
  const shown = opener.replace(/.$/u, (last) => openers.finalForms[last] ?? last).replaceAll(
    "ß",
    "ẞ",
  );
  const word = document.createElement("b");
  Object.assign(word, { className: "word", lang, textContent: shown });
  word.setAttribute("translate", "no");
  /** @type {Record<string, string | Node>} */
  const values = {
    word,
    rank: (tenthsLeft.filter((other) => other < left).length + 1).toLocaleString(language),
    total: tenthsLeft.length.toLocaleString(language),
    left: average(left),
    best: average(tenthsLeft.reduce((least, other) => Math.min(least, other))),
  };
  // Splitting at `{name}` puts the placeholders' names at the odd indexes.
  return String(form.dataset.result).split(/\{(\w+)\}/).map((piece, i) =>
    i % 2 ? values[piece] : piece
  );
}
