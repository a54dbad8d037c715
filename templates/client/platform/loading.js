// The files that the first guess does not need. Each is loaded once, and tried anew if it failed.

import { config } from "./config.js";

/** @import { Question } from "../features/coach/review.js" */
/** @import { PackedCalendar } from "../rules/calendar.js" */
/** @import { Messages } from "./messages.js" */

/**
 * What the result and the coach need to know of a list. generator/publish/render/list_data.py
 * writes it.
 * @typedef {object} Details
 * @property {string | null} dictionary
 * @property {Record<string, string[]>} spellings
 * @property {Record<string, [entry: string, phrase: string]>} entries For a word that is shown
 *   with more than its tiles: the whole entry, such as "el perro", and its spaces and hyphens.
 * @property {Record<string, string>} links The address that goes with a word.
 * @property {Record<string, {firstDay: string, calendar: PackedCalendar}>} otherCalendars By list.
 * @property {Record<number, Question["opening"][]>} openings The coach's first guess for each
 *   length: without hard mode, and with it. A list with no coach lacks this and the next two.
 * @property {string[]} vulgar
 * @property {string[]} everydayGuesses The familiar words that are not answers.
 */

/**
 * @typedef {object} LaterTexts
 * @property {Messages} messages
 * @property {Record<string, string>} closing By list, the HTML to show after its last day.
 * @property {Record<string, string> | null} strategyAnchors The id of the strategy page's section
 *   on each topic. Null if the site has no such page.
 */

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * Calls `load` the first time that an address is asked for, and again only if that failed.
 * @template T
 * @param {string} address
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export function once(address, load) {
  const loading = loaded.get(address) ?? load().catch((error) => {
    loaded.delete(address);
    throw error;
  });
  loaded.set(address, loading);
  return loading;
}

/**
 * @param {string} address Of a JSON file.
 * @returns {Promise<any>}
 */
export const loadData = (address) =>
  once(address, async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} is out of reach.`);
    return response.json();
  });

/** @returns {Promise<LaterTexts>} */
export const loadTexts = () => loadData(config.files.messages);

/** The messages and styles of everything in `features/`. */
export function loadTextsAndStyles() {
  const href = config.files.styles;
  return Promise.all([
    loadTexts().then(({ messages }) => Object.assign(config.messages, messages)),
    once(href, () =>
      new Promise((onload, onerror) => {
        const link = document.createElement("link");
        document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
      })),
  ]);
}
