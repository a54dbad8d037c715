// What the answer means: a line of the result, which is filled in when its files arrive.

import { config } from "../../platform/config.js";
import { loadListFile } from "../../platform/list-files.js";
import { fill, find, h } from "../../ui/dom.js";
import { word, written } from "../../ui/letters.js";

/** @import { MeaningFile } from "../../platform/config.js" */

/**
 * Returns the meaning's container at once. It has its full height while empty, so nothing moves
 * later.
 * @param {string} answer
 */
export function meaning(answer) {
  const files = config.list.meanings;
  if (!files.length) return null;
  const container = h("div", { class: "meaning" });
  Promise.all(files.map((file) => lookUp(answer, file))).then((found) => {
    const parts = found.flatMap((part) => part ?? []);
    if (parts.length && container.isConnected) show(container, answer, parts);
  });
  return container;
}

/** Fetches the files now, so that they are there when the round ends. */
export function loadMeanings() {
  return Promise.all(config.list.meanings.map((file) => loadListFile(file.address)));
}

/**
 * @param {string} answer
 * @param {MeaningFile} file
 */
async function lookUp(answer, { address, lang, dir }) {
  // A meaning that fails to load is left out. The next round tries again.
  /** @type {Record<string, string>} */
  const meanings = await loadListFile(address).catch(() => ({}));
  return Object.hasOwn(meanings, answer) ? h("span", { lang, dir }, meanings[answer]) : null;
}

/**
 * @param {HTMLElement} container
 * @param {string} answer
 * @param {HTMLElement[]} parts
 */
function show(container, answer, parts) {
  const [{ lang, dir }] = parts;
  const line = h("p", { "data-meaning": true, lang, dir }, parts.flatMap((part) => [part, " "]));
  line.lastChild?.remove();
  container.append(line);

  // This is appended to the result's announcement. The log keeps only the last two, so a new one
  // would push out that of the last guess. It names its word, as a round can have several.
  const log = find("#announcer");
  const spoken = parts.map((part) => h("span", { lang: part.lang }, ` ${part.textContent}.`));
  fill(log.lastElementChild ?? log, {}, h("div", {}, " ", word(written(answer)), ":", spoken));
}
