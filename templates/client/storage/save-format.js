// The saved form of a round. docs/formats.md describes it.

import { isDate } from "../rules/dates.js";
import { MODES } from "../rules/modes.js";
import { isOver, isPlayable } from "../rules/round.js";

/** @import { Board, Round } from "../rules/round.js" */

/** The tries of every round in format 1, which does not name them. */
export const FORMAT_1_TRIES = 6;

/**
 * Whether format 1 can hold a board: six tries, and five letters of one character each.
 * @param {Board} board
 */
export const fitsFormat1 = ({ answer, guesses, tries }) =>
  tries === FORMAT_1_TRIES && [answer, ...guesses].every((word) => /^[^|]{5}$/u.test(word));

/**
 * In the earliest format that can hold the round, so that a tab of an earlier version can read it.
 * @param {Round} round
 */
export function toSave(round) {
  const { list, date, kind, answers, guesses, hard, finished, tries, gaveUp, puzzle } = round;
  if (puzzle || answers.length > 1) {
    return { v: 3, list, date, kind, answers, guesses, hard, finished, tries, gaveUp, puzzle };
  }
  const [answer] = answers;
  const record = { v: 1, list, date, kind, answer, guesses, hard, finished };
  const fits = !gaveUp && fitsFormat1({ answer, guesses, tries });
  return fits ? record : { ...record, v: 2, tries, gaveUp };
}

/**
 * @param {any} record Anything at all.
 * @returns {Round | undefined} Nothing, unless the record is whole and of a known format.
 */
export function fromSave(record) {
  const { v, list, date, kind, guesses, hard, finished, puzzle } = record ?? {};
  if (![1, 2, 3].includes(v)) return;
  const { tries, gaveUp } = v === 1 ? { tries: FORMAT_1_TRIES, gaveUp: false } : record;
  const answers = v < 3 ? [record.answer] : record.answers;
  const round = { list, date, kind, answers, guesses, tries, hard, finished, gaveUp };
  if (kind === "puzzle") Object.assign(round, { puzzle });
  const isWhole = isPlayable(round) && [1, 2, 4].includes(answers.length) &&
    toSave(round).v <= v &&
    isName(list) && (kind !== "puzzle" || isName(puzzle)) && isDate(date) &&
    Object.keys(MODES).includes(kind) && typeof hard === "boolean" &&
    (gaveUp === false || gaveUp === true && !isOver({ ...round, gaveUp: false })) &&
    (isOver(round) ? isDate(finished) : finished === null);
  return isWhole ? round : undefined;
}

/** @param {unknown} text */
const isName = (text) => typeof text === "string" && /^[\w-]+$/.test(text);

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
