// Loads the messages and styles that the first guess does not need.

import { config } from "./config.js";
import { find, h } from "./views/dom.js";

/** @type {Record<string, Promise<unknown>>} */
const groups = {};

/** Rejects when a file is gone or out of reach. @param {"dialogs" | "coach"} group */
export function loadGroup(group) {
  return groups[group] ??= Promise.all([
    import(`./messages/${config.language}/${group}.js`)
      .then((module) => Object.assign(config.messages, module.default)),
    new Promise((onload, onerror) => {
      const href = new URL(`styles/${group}.css`, import.meta.url).href;
      find("head").append(h("link", { rel: "stylesheet", href, onload, onerror }));
    }),
  ]);
}
