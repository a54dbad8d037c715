// What the answer means: a line of the result, which is filled in when its files arrive.

import { config } from "../config.js";
import { addressOf } from "../data-files.js";
import { fill, find, h } from "./dom.js";

/** @import { MeaningFile } from "../config.js" */

/** @type {Record<string, Promise<string[]>>} The lines of each file: a word, a tab and its meaning. */
const loaded = {};

/**
 * Returns the meaning's place at once. It has its full height while empty, so nothing moves later.
 * @param {string} answer
 */
export function meaning(answer) {
  const files = config.list.meanings;
  if (!files.length) return null;
  const place = h("div", { class: "meaning" });
  Promise.all(files.map((file) => lookUp(answer, file))).then((found) => {
    const parts = found.flatMap((part) => part ?? []);
    if (parts.length && place.isConnected) show(place, parts);
  });
  return place;
}

/** Fetches the files now, so that they are there when the round ends. */
export function loadMeanings() {
  return Promise.all(config.list.meanings.map((file) => lookUp("", file)));
}

/**
 * @param {string} answer
 * @param {MeaningFile} file
 */
async function lookUp(answer, { path, lang, dir }) {
  try {
    const lines = await (loaded[path] ??= download(path));
    const line = lines.find((each) => each.startsWith(`${answer}\t`));
    return line ? h("span", { lang, dir }, line.slice(answer.length + 1)) : null;
  } catch {
    delete loaded[path]; // The result is whole without a meaning, and the next round tries again.
    return null;
  }
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(addressOf(path));
  if (!response.ok) throw new Error(`${path} is out of reach.`);
  return (await response.text()).split("\n");
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement[]} parts
 */
function show(place, parts) {
  const [{ lang, dir }] = parts;
  const line = h("p", { "data-meaning": true, lang, dir }, parts.flatMap((part) => [part, " "]));
  line.lastChild?.remove();
  place.append(line);

  // This goes on from the result's announcement: a new one would push out that of the last guess.
  const log = find("#announcer");
  const spoken = parts.map((part) => h("span", { lang: part.lang }, ` ${part.textContent}.`));
  fill(log.lastElementChild ?? log, {}, spoken);
}
