// The saved form of a round. docs/formats.md describes it.

import { isDate } from "../rules/dates.js";
import { MODES } from "../rules/modes.js";
import { isPlayable } from "../rules/playable.js";
import { isOver } from "../rules/round.js";

/** @import { Round } from "../rules/round.js" */

export { isPlayable };

export const VERSION = 1;

/** @param {Round} round */
export function toRecord({ list, date, kind, answer, guesses, hard, finished }) {
  return { v: VERSION, list, date, kind, answer, guesses, hard, finished };
}

/**
 * @param {any} record Anything at all.
 * @returns {Round | undefined} Nothing, unless the record is sound and of this version.
 */
export function fromRecord(record) {
  const isSound = record?.v === VERSION &&
    typeof record.list === "string" && /^[\w-]+$/.test(record.list) &&
    isDate(record.date) &&
    Object.keys(MODES).includes(record.kind) &&
    typeof record.hard === "boolean" &&
    isPlayable(record) &&
    (isOver(record) ? isDate(record.finished) : record.finished === null);
  if (!isSound) return;
  const { v: _, ...round } = toRecord(record);
  return round;
}

/**
 * @param {string | null} text
 * @returns {any} Undefined for what is not JSON.
 */
export function parseJson(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
