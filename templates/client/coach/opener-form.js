// The form on the strategy page that ranks a reader's own opener. Its data loads on first use.

import { addressOf } from "../data-files.js";
import { fold } from "../inline/keys.js";

/**
 * @typedef {object} Openers
 * @property {string} letters
 * @property {Record<string, string>} folding
 * @property {string} words With spaces between them.
 * @property {number[]} tenthsLeft The answers that each leaves on average, in tenths.
 */

for (const form of document.forms) {
  if (!form.dataset.openerForm) continue;
  form.hidden = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const reply = await import(addressOf(`lists/${form.dataset.openerForm}/openers.js`)).then(
      (module) => verdict(form, module.default),
      () => [String(form.dataset.unavailable)],
    );
    form.querySelector("output")?.replaceChildren(...reply);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {Openers} openers
 */
function verdict(form, openers) {
  const { words, tenthsLeft } = openers;
  const { value, lang } = form.opener;
  const opener = fold(value.trim(), openers) ?? "";
  const left = tenthsLeft[words.split(" ").indexOf(opener)];
  if (left === undefined) return [String(form.dataset.unknown)];

  const language = document.documentElement.lang;
  const average = (/** @type {number} */ tenths) =>
    (tenths / 10).toLocaleString(language, { minimumFractionDigits: 1 });
  const word = document.createElement("b");
  Object.assign(word, { className: "word", lang, textContent: opener });
  word.setAttribute("translate", "no");
  /** @type {Record<string, string | Node>} */
  const values = {
    word,
    rank: (tenthsLeft.filter((other) => other < left).length + 1).toLocaleString(language),
    total: tenthsLeft.length.toLocaleString(language),
    left: average(left),
    best: average(tenthsLeft.reduce((least, other) => Math.min(least, other))),
  };
  return String(form.dataset.result).split(/\{(\w+)\}/).map((piece, i) =>
    i % 2 ? values[piece] : piece
  );
}
