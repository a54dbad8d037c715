// Reading the links to this site that are in a text or an address.

import { dataIn } from "../../platform/page-data.js";
import { findLinks } from "../../rules/link-reader.js";
import { activeFeatures } from "./feature.js";

/** @import { App } from "../../main.js" */

/** @param {string} text */
export const linksIn = (text) => findLinks(text, dataIn("page"));

/**
 * The feature that opens links of a name, unless the site leaves it out.
 * @param {App} app
 * @param {string} name
 */
export const featureFor = (app, name) => activeFeatures(app).find(({ links }) => links?.[name]);
