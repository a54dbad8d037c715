// Dates, as the page's language writes them.

import { config } from "./config.js";
import { languageOf } from "./messages.js";

/**
 * The ways to write a date. For a language that browsers may not know, the build sends patterns
 * under the same names: see `_formats` in generator/publish/render/game_config.py.
 * @satisfies {Record<string, Intl.DateTimeFormatOptions>}
 */
const STYLES = {
  date: { dateStyle: "long" },
  dayMonth: { day: "numeric", month: "short" },
  monthYear: { month: "long", year: "numeric" },
  year: { year: "numeric" },
  month: { month: "long" },
  shortMonth: { month: "short" },
  weekday: { weekday: "short" },
  narrowWeekday: { weekday: "narrow" },
};

/** @typedef {keyof typeof STYLES} DateStyle */

/**
 * @param {string} date
 * @param {DateStyle} [style]
 * @param {string} [key] The message that the date goes into.
 */
export function formatDate(date, style = "date", key) {
  const language = languageOf(key);
  const day = new Date(date);
  const patterns = config.formats?.[language]?.dates[style];
  if (!patterns) {
    const written = browserFormat(language, style).format(day);
    // Browsers lack the French ordinal in "1er janvier".
    return /^fr\b/.test(language) ? written.replace(/^1 /, "1er ") : written;
  }

  // There is a pattern for each weekday, or else for each month, such as "{day}. júní {year}".
  const pattern = patterns["weekday" in STYLES[style] ? day.getUTCDay() : day.getUTCMonth()];
  return pattern
    .replace("{day}", `${day.getUTCDate()}`)
    .replace("{year}", `${day.getUTCFullYear()}`);
}

/** @type {Record<string, Intl.DateTimeFormat>} By language and style. */
const browserFormats = {};

/**
 * Making a format is slow, and a calendar needs the same one for many dates, so each is kept.
 * @param {string} language
 * @param {DateStyle} style
 */
function browserFormat(language, style) {
  const options = { calendar: "gregory", timeZone: "UTC", ...STYLES[style] };
  browserFormats[language + style] ??= new Intl.DateTimeFormat(language, options);
  return browserFormats[language + style];
}
