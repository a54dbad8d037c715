// A backup as the code of a link: in few lines, and deflated. docs/formats.md describes it.

import { addDays, daysBetween } from "../rules/dates.js";
import { fromBase64, toBase64 } from "../rules/link-code.js";
import { fromSave, toSave } from "./save-format.js";

const VERSION = "3";
const FIRST_DATE = "2020-01-01";

/** Browsers take an address of a million characters, and ten years of three lists need 200,000. */
export const LONGEST_CODE = 900_000;
const MOST_BYTES = 3_000_000;
const MOST_GAMES = 30_000;

/**
 * @param {string} backup
 * @returns {Promise<string | undefined>} Nothing in a browser that cannot deflate.
 */
export async function encodeMove(backup) {
  if (!globalThis.CompressionStream) return;
  const stream = new Blob([toLines(backup)]).stream().pipeThrough(new CompressionStream("deflate"));
  return VERSION + toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/**
 * @param {string} code
 * @returns {Promise<{backup: string} | {fault: "damaged" | "too-large" | "old-browser"}>} The backup
 *   is not yet checked.
 */
export async function decodeMove(code) {
  if (!globalThis.DecompressionStream) return { fault: "old-browser" };
  if (code.length > LONGEST_CODE) return { fault: "too-large" };
  const bytes = code[0] === VERSION && fromBase64(code.slice(1));
  if (!bytes) return { fault: "damaged" };
  try {
    const lines = (await inflate(bytes))?.split("\n", 2 * MOST_GAMES + 1);
    return lines && lines.length <= 2 * MOST_GAMES
      ? { backup: fromLines(lines) }
      : { fault: "too-large" };
  } catch {
    return { fault: "damaged" };
  }
}

/**
 * Stops, and gives nothing, as soon as the text is too large.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function inflate(bytes) {
  // One chunk is inflated whole, so they are kept small.
  const chunks = new ReadableStream({
    pull(controller) {
      if (bytes.length) controller.enqueue(bytes.slice(0, 1000));
      else controller.close();
      bytes = bytes.subarray(1000);
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
}

/**
 * A line of words for each game, after a line with whatever differs from the game before.
 * @param {string} backup
 */
function toLines(backup) {
  const { games, ...rest } = JSON.parse(backup);
  const lines = [JSON.stringify(rest)];
  /** @type {Record<string, unknown>} */
  let before = {};
  let lastDate = FIRST_DATE;
  for (
    const { date, finished, answers, guesses, puzzle = null, ...round } of games.map(fromSave)
  ) {
    const isPlain = ![...answers, ...guesses].some((word) => word.includes("|"));
    const facts = {
      ...round,
      puzzle,
      gap: daysBetween(lastDate, date),
      took: finished && daysBetween(date, finished),
      length: isPlain ? [...answers[0]].length : 0,
    };
    const changes = Object.entries(facts).filter(([name, value]) => value !== before[name]);
    if (changes.length) lines.push(JSON.stringify(Object.fromEntries(changes)));
    const parts = `${answers}` === guesses.at(-1) ? [guesses] : [guesses, answers];
    lines.push(parts.map((words) => words.join(isPlain ? "" : " ")).join("/"));
    [before, lastDate] = [facts, date];
  }
  return lines.join("\n");
}

/** @param {string[]} lines */
function fromLines([first, ...lines]) {
  const games = [];
  /** @type {any} */
  let facts = {};
  let date = FIRST_DATE;
  for (const line of lines) {
    if (line.startsWith("{")) {
      const { list, kind, tries, hard, gaveUp, puzzle, gap, took, length } = {
        ...facts,
        ...JSON.parse(line),
      };
      facts = { list, kind, tries, hard, gaveUp, puzzle, gap, took, length };
      continue;
    }
    const word = facts.length ? new RegExp(`.{1,${Number(facts.length)}}`, "gu") : /[^ ]+/g;
    const [guesses, answers = guesses.slice(-1)] = line.split("/").map((words) =>
      words.match(word) ?? []
    );
    date = addDays(date, facts.gap);
    const finished = facts.took === null ? null : addDays(date, facts.took);
    const record = toSave({ ...facts, date, finished, answers, guesses });
    // A flaw is found here, before a short text can be repeated into a huge one.
    if (!fromSave(record) || `${facts.list}${facts.puzzle}`.length > 200) {
      throw new Error("A game is not sound.");
    }
    games.push(record);
  }
  return JSON.stringify({ ...JSON.parse(first), games });
}
