// The saved form of a round. docs/formats.md describes it.

import { isDate } from "../rules/dates.js";
import { MODES } from "../rules/modes.js";
import { isPlayable } from "../rules/playable.js";
import { isOver } from "../rules/round.js";
import { TRIES } from "../rules/scoring.js";
import { fitsFormat1 } from "../rules/tiles.js";

/** @import { Round } from "../rules/round.js" */

export { isPlayable };

/** The format of every record that does not need a later one. An old tab can read it. */
export const VERSION = 1;

/** @param {Round} round */
export function toRecord(round) {
  const { list, date, kind, answer, guesses, hard, finished, tries = TRIES, gaveUp = false } =
    round;
  const record = { v: VERSION, list, date, kind, answer, guesses, hard, finished };
  return gaveUp || !fitsFormat1(round) ? { ...record, v: 2, tries, gaveUp } : record;
}

/**
 * @param {any} record Anything at all.
 * @returns {Round | undefined} Nothing, unless the record is whole and of a known format.
 */
export function fromRecord(record) {
  const { v, list, date, kind, answer, guesses, hard, finished, tries, gaveUp } = record ?? {};
  const isKnown = v === VERSION || v === 2 && typeof gaveUp === "boolean";
  /** @type {Round} */
  const round = { list, date, kind, answer, guesses, hard, finished };
  if (v === 2 && tries !== TRIES) round.tries = tries ?? 0;
  if (!isKnown || !isPlayable(round) || v === VERSION && !fitsFormat1(round)) return;
  if (v === 2 && gaveUp) {
    if (isOver(round)) return;
    round.gaveUp = true;
  }
  const isWhole = typeof list === "string" && /^[\w-]+$/.test(list) && isDate(date) &&
    Object.keys(MODES).includes(kind) && typeof hard === "boolean" &&
    (isOver(round) ? isDate(finished) : finished === null);
  return isWhole ? round : undefined;
}

/**
 * @param {string | null} text
 * @returns {any} Undefined for what is not JSON.
 */
export function parseJson(text) {
  try {
    return text ? JSON.parse(text) : undefined; // Throwing is slow, and most keys are empty.
  } catch {
    return undefined;
  }
}
