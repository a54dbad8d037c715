// Messages with a date in them, which is written in the language of the message.

import { formatDate, t } from "./messages.js";

/**
 * @param {string} key A message with the placeholder `{date}`.
 * @param {string} date
 * @param {Record<string, string | number>} [values] For its other placeholders.
 */
export function withDate(key, date, values) {
  return t(key, { ...values, date: formatDate(date, { dateStyle: "long" }, key) });
}
