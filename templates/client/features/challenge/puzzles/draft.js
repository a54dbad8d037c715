// What the maker has written, which is stored until its link has been sent.

import { parseJson } from "../../../storage/save-format.js";

/** @import { Store } from "../../../storage/store.js" */

/**
 * @typedef {object} Draft
 * @property {string} words
 * @property {string} title
 * @property {string} start
 * @property {string} language Empty until the maker has chosen one.
 * @property {string[]} toggled The rows that the maker has unticked, or ticked although they look
 *   like headings. Each is its word, a tab and its clue.
 */

const KEY = "draft:puzzle-maker";

/**
 * @param {Store} store
 * @returns {Draft}
 */
export function readDraft(store) {
  const stored = parseJson(store.get(KEY));
  const text = (/** @type {string} */ name) =>
    typeof stored?.[name] === "string" ? stored[name] : "";
  return {
    words: text("words"),
    title: text("title"),
    start: text("start"),
    language: text("language"),
    toggled: Array.isArray(stored?.toggled) ? stored.toggled : [],
  };
}

/** @type {(store: Store, draft: Draft) => void} */
export const storeDraft = (store, draft) => void store.set(KEY, JSON.stringify(draft));

/** @param {Store} store */
export const removeDraft = (store) => store.remove(KEY);
