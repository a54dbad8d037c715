// A word list's details and meanings. Only features need them, so this is not part of main.js.

import { unscrambled } from "../rules/scrambling.js";
import { config } from "./config.js";
import { loadData, once } from "./loading.js";

/** @import { Details } from "./loading.js" */

/**
 * @param {string} address Of a JSON file, which is scrambled if the list is secret.
 * @returns {Promise<any>}
 */
export const loadListFile = (address) =>
  once(`unscrambled ${address}`, () => loadData(address).then(unscrambled));

/** @returns {Promise<Details>} */
export const loadDetails = () => loadListFile(config.files.details);
