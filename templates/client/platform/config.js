// What the build tells the client about this page.

import { dataIn } from "./page-data.js";

/** @import { Messages } from "./messages.js" */

/**
 * @typedef {object} Config
 * @property {string} site The site's id.
 * @property {string} title
 * @property {string} language The page's language.
 * @property {string} root The site's address, relative to this page.
 * @property {string[]} without The features that the site leaves out, or that the list cannot have.
 * @property {ListConfig} list
 * @property {Record<string, string>} listNames Every list of the site, by its id.
 * @property {Record<string, string[]>} layouts The other screen keyboards that suit the list.
 * @property {Messages} messages Those that the first guess may need.
 * @property {Record<"messages" | "styles" | "details" | "coach", string>} files What loads later,
 *   by its address relative to this page.
 * @property {Fallback[]} [fallbacks]
 * @property {Record<string, Formats>} [formats] For each language that browsers may not know.
 */

/**
 * The messages with placeholders that fall back to another language than the page's.
 * @typedef {object} Fallback
 * @property {string} language
 * @property {string[]} keys
 * @property {Record<string, string>} lists Each list's name, by its name in the page's language.
 */

/**
 * @typedef {object} Formats
 * @property {Record<string, string[]>} dates By `formatDate`'s style, then by month or weekday.
 * @property {[string, string]} joiners Between words, and before the last: ", " and " and ".
 * @property {string} numbersLike A language that browsers know, which writes numbers the same way.
 */

/**
 * @typedef {object} ListConfig
 * @property {string} id
 * @property {string} name In the page's language.
 * @property {string} language
 * @property {"ltr" | "rtl"} direction
 * @property {string} letters Every character that is a tile or part of one.
 * @property {(string | string[])[]} keyboard Its rows.
 * @property {Record<string, string>} folding
 * @property {Record<string, string>} finalForms How a tile is drawn at the end of a word.
 * @property {Record<string, string>} faces How a tile is drawn, where that is not as it is typed.
 * @property {Record<string, number>} widths In letters, for each tile of several characters.
 * @property {Record<string, string>[] | null} physicalKeys By key code: without Shift, and with it.
 *   Null for the Latin script.
 * @property {MeaningFile[]} meanings In the order in which they are shown.
 */

/**
 * @typedef {object} MeaningFile
 * @property {string} address Relative to this page.
 * @property {string} lang
 * @property {"ltr" | "rtl"} dir
 */

/** @type {Config} */
export const config = dataIn("config");

/**
 * Whether the site does without a feature. Its mode and its action have the same name.
 * @param {string} name
 */
export const isLeftOut = (name) => config.without.includes(name);
