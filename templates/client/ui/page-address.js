// The addresses that features link to and share.

import { config } from "../platform/config.js";
import { playersPlace } from "./place.js";

/**
 * The address of a page in this page's language. It ends in index.html if this page's address does.
 * @param {string} path
 */
export const pageAddress = (path) =>
  `${config.root}${config.language}/${path}/${playersPlace().fileName}`;

/**
 * For sharing. It names the list, so that it still works if the language's default list changes.
 */
export const gameAddress = () => new URL(pageAddress(`play/${config.list.id}`), location.href).href;
