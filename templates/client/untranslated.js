// A message that is not translated stands in from another language. The names, dates and numbers
// that go into it must be in that language too.

import { config } from "./config.js";

/** @param {string} [key] */
export function standInFor(key = "") {
  return config.standIns?.find(({ keys }) => keys.includes(key));
}

/** @param {string} [key] A message with placeholders. Without one, it is the page's language. */
export function languageOf(key) {
  return standInFor(key)?.language ?? config.language;
}
