// A backup as the code of a link: in few lines, and deflated. docs/formats.md describes it.

import { addDays, daysBetween } from "../rules/dates.js";
import { deflate, inflate } from "../rules/deflate.js";
import { fromBase64, toBase64 } from "../rules/link-code.js";
import { fromSave, impliedGameId, toSave } from "./save-format.js";

/** @import { Round } from "../rules/round.js" */

const VERSION = "3";
const FIRST_DATE = "2020-01-01";

/** Browsers take an address of a million characters, and ten years of three lists need 200,000. */
export const LONGEST_CODE = 900_000;
const MOST_BYTES = 3_000_000;
const MOST_SAVES = 30_000;

/**
 * @param {string} backup
 * @returns {Promise<string | undefined>} Nothing in a browser that cannot deflate.
 */
export async function encodeMove(backup) {
  const bytes = await deflate(toLines(backup));
  return bytes && VERSION + toBase64(bytes);
}

/**
 * @param {string} code
 * @returns {Promise<{backup: string} | {fault: "damaged" | "too-large" | "old-browser"}>} The
 *   backup is not yet checked.
 */
export async function decodeMove(code) {
  if (code.length > LONGEST_CODE) return { fault: "too-large" };
  const bytes = code[0] === VERSION && fromBase64(code.slice(1));
  if (!bytes) return { fault: "damaged" };
  const inflated = await inflate(bytes, MOST_BYTES);
  if ("fault" in inflated) return inflated;
  const lines = inflated.text.split("\n", 2 * MOST_SAVES + 1);
  if (lines.length > 2 * MOST_SAVES) return { fault: "too-large" };
  try {
    return { backup: fromLines(lines) };
  } catch {
    return { fault: "damaged" };
  }
}

/**
 * The backup without its saves on the first line. Then a line of words for each save. Where a
 * save's other fields differ from those of the save before it, a line of JSON with these comes
 * first.
 * @param {string} backup
 */
function toLines(backup) {
  const { games: saves, ...rest } = JSON.parse(backup);
  const lines = [JSON.stringify(rest)];
  /** @type {Record<string, unknown>} */
  let previous = { game: null };
  let previousDate = FIRST_DATE;
  for (const save of saves) {
    const round = /** @type {Round} */ (fromSave(save));
    const { list, kind, tries, hard, gaveUp, date, finished, answers, guesses } = round;
    const hasSeparators = [...answers, ...guesses].some((word) => word.includes("|"));
    const fields = {
      list,
      kind,
      tries,
      hard,
      gaveUp,
      game: save.game ?? null,
      puzzle: save.puzzle ?? null,
      gap: daysBetween(previousDate, date),
      took: finished && daysBetween(date, finished),
      length: hasSeparators ? 0 : [...answers[0]].length,
    };
    const changes = Object.entries(fields).filter(([name, value]) => value !== previous[name]);
    if (changes.length) lines.push(JSON.stringify(Object.fromEntries(changes)));

    const isLastGuessTheAnswer = answers.join() === guesses.at(-1);
    const groups = isLastGuessTheAnswer ? [guesses] : [guesses, answers];
    lines.push(groups.map((words) => words.join(hasSeparators ? " " : "")).join("/"));
    previous = fields;
    previousDate = date;
  }
  return lines.join("\n");
}

/**
 * The reverse of `toLines`. Throws if a line is damaged.
 * @param {string[]} lines
 */
function fromLines([first, ...lines]) {
  const saves = [];
  /** @type {any} */
  let fields = {};
  let date = FIRST_DATE;
  for (const line of lines) {
    if (line.startsWith("{")) {
      // Only the known fields are carried on, so that a forged link cannot pile up others.
      const { list, kind, tries, hard, gaveUp, game, puzzle, gap, took, length } = {
        ...fields,
        ...JSON.parse(line),
      };
      fields = { list, kind, tries, hard, gaveUp, game, puzzle, gap, took, length };
      continue;
    }
    const word = fields.length ? new RegExp(`.{1,${Number(fields.length)}}`, "gu") : /[^ ]+/g;
    const groups = line.split("/").map((words) => words.match(word) ?? []);
    const guesses = groups[0];
    const answers = groups[1] ?? guesses.slice(-1);
    const gameId = fields.game ?? impliedGameId(answers);
    date = addDays(date, fields.gap);
    const finished = fields.took === null ? null : addDays(date, fields.took);
    const save = toSave({ ...fields, gameId, date, finished, answers, guesses });
    // Each save repeats the fields, so a forged link with long ones could fill the memory.
    if (!fromSave(save) || `${fields.list}${fields.puzzle}${gameId}`.length > 200) {
      throw new Error("A save is not valid.");
    }
    saves.push(save);
  }
  return JSON.stringify({ ...JSON.parse(first), games: saves });
}
