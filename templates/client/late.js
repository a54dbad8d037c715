// Loads what the first guess does not need: modules, with their messages and styles.

import { config } from "./config.js";
import { addressOf } from "./data-files.js";
import { addMessages } from "./older-copies.js";
import { showNotice } from "./views/bar.js";
import { find, h } from "./views/dom.js";
import { clearNotice } from "./views/notices.js";

/** @type {Record<string, Promise<unknown>>} */
const groups = {};

/**
 * Rejects when a file is gone or out of reach, and tries anew the next time.
 * @param {"dialogs" | "coach" | "progress"} group
 */
export function loadGroup(group) {
  return groups[group] ??= Promise.all([
    import(addressOf(`messages/${config.language}/${group}.js`))
      .then((module) => addMessages(module.default)),
    new Promise((onload, onerror) => {
      const href = new URL(`styles/${group}.css`, import.meta.url).href;
      find("head").append(h("link", { rel: "stylesheet", href, onload, onerror }));
    }),
  ]).catch((error) => {
    delete groups[group];
    throw error;
  });
}

/**
 * Runs code that loads late. If its files are gone or out of reach, offers a reload.
 * @template M
 * @param {() => Promise<M>} load
 * @param {(module: M) => unknown} use
 * @returns {Promise<boolean>} Whether it ran.
 */
export async function later(load, use) {
  try {
    const [module] = await Promise.all([load(), loadGroup("dialogs")]);
    clearNotice("cannot-load");
    await use(module);
    return true;
  } catch (error) {
    console.error(error);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showNotice("cannot-load", "reload");
    return false;
  }
}
