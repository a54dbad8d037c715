// A save: the stored form of a round. docs/formats.md describes it.

import { isDate } from "../rules/dates.js";
import { MODES } from "../rules/modes.js";
import { isOver, isPlayable, USUAL_GAME_ID } from "../rules/round.js";

/** @import { Board, Round } from "../rules/round.js" */

/** The tries of every round in format 1, which does not name them. */
export const FORMAT_1_TRIES = 6;

/**
 * Formats 1 to 3 do not name a round's game. They have three, each with its own number of answers.
 * @param {string[] | undefined} answers
 * @returns {string | undefined}
 */
export const impliedGameId = (answers) =>
  ({ 1: USUAL_GAME_ID, 2: "boards2", 4: "boards4" })[answers?.length ?? 0];

/**
 * Whether format 1 can express a board: six tries, and five letters of one character each.
 * @param {Board} board
 */
export const fitsFormat1 = ({ answer, guesses, tries }) =>
  tries === FORMAT_1_TRIES && [answer, ...guesses].every((word) => /^[^|]{5}$/u.test(word));

/**
 * Writes the earliest format that can express the round. A tab that was opened before a deploy
 * still runs the earlier release, on the same storage. It would take a save in a later format for a
 * damaged one, and start that round afresh, so the player would lose their guesses.
 * @param {Round} round
 * @returns {{v: number, game?: string} & Record<string, unknown>}
 */
export function toSave(round) {
  const { gameId, list, date, kind, answers, guesses, hard, finished, tries, gaveUp, puzzle } =
    round;
  const format3 = {
    v: 3,
    list,
    date,
    kind,
    answers,
    guesses,
    hard,
    finished,
    tries,
    gaveUp,
    puzzle,
  };
  if (gameId !== impliedGameId(answers)) return { ...format3, v: 4, game: gameId };
  if (puzzle || gameId !== USUAL_GAME_ID) return format3;
  const [answer] = answers;
  const format1 = { v: 1, list, date, kind, answer, guesses, hard, finished };
  const fits = !gaveUp && fitsFormat1({ answer, guesses, tries });
  return fits ? format1 : { ...format1, v: 2, tries, gaveUp };
}

/**
 * @param {any} save Anything at all.
 * @returns {Round | undefined} Nothing, unless the save is valid and of a known format.
 */
export function fromSave(save) {
  const { v, list, date, kind, guesses, hard, finished, puzzle } = save ?? {};
  if (![1, 2, 3, 4].includes(v)) return;
  const { tries, gaveUp } = v === 1 ? { tries: FORMAT_1_TRIES, gaveUp: false } : save;
  const answers = v < 3 ? [save.answer] : save.answers;
  const gameId = v < 4 ? impliedGameId(answers) : save.game;
  const round = { gameId, list, date, kind, answers, guesses, tries, hard, finished, gaveUp };
  if (kind === "puzzle") Object.assign(round, { puzzle });
  const isValid = isPlayable(round) && toSave(round).v <= v &&
    isName(gameId) && isName(list) && (kind !== "puzzle" || isName(puzzle)) && isDate(date) &&
    Object.keys(MODES).includes(kind) && typeof hard === "boolean" &&
    (gaveUp === false || gaveUp === true && !isOver({ ...round, gaveUp: false })) &&
    (isOver(round) ? isDate(finished) : finished === null);
  return isValid ? round : undefined;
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
