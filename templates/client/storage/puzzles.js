// The puzzles that the player has made or begun, and the results that others have sent for them.
// docs/formats.md describes the keys. Results add up to the same in any order, and however often
// one arrives.

import { hash } from "../rules/hash.js";
import { parseJson } from "./save-format.js";

/** @import { Store } from "./store.js" */

/**
 * Someone who has sent a result.
 * @typedef {object} Solver
 * @property {string} id It stays when their name changes.
 * @property {string} name It may be empty.
 * @property {number} namedAt When they first sent that name, in seconds since 1970.
 * @property {string} marks One for each word, as rules/marks.js describes.
 */

/** @typedef {[key: string, value: string]} Entry */

export const MOST_SOLVERS = 200;

/** What each kind of key and its value look like. A solver's value is checked by `isSolver`. */
const MADE = { key: /^made:[a-z\d]{1,7}$/, value: /^(yes|\d{4}-\d\d-\d\d)$/ };
const PUZZLE = {
  key: /^puzzle:[\w-]{1,60}:[a-z\d]{1,20}$/,
  value: /^[\w-]{1,50000}(\.[\w-]{1,50000})?$/,
};
const SOLVER_KEY = /^solver:[\w-]{1,60}:[a-z\d]{1,20}:[a-z\d]{4,8}$/;

/**
 * @param {any} solver Anything at all.
 * @returns {solver is Solver}
 */
export const isSolver = (solver) =>
  [solver?.id, solver?.name, solver?.marks].every((field) => typeof field === "string") &&
  /^[a-z\d]{4,8}$/.test(solver.id) &&
  /^[^\p{Cc}\u2028-\u202e\u2066-\u2069]{0,30}$/u.test(solver.name) &&
  /^[\da-l]{1,50}$/.test(solver.marks) &&
  Number.isSafeInteger(solver.namedAt) && solver.namedAt >= 0;

/** @param {any} entry */
const isPair = (entry) =>
  Array.isArray(entry) && entry.length === 2 && entry.every((part) => typeof part === "string");

/**
 * Whether it is a `made:` or `puzzle:` key with a value that the game could have stored.
 * @param {any} entry
 */
export const isPuzzleEntry = (entry) =>
  isPair(entry) &&
  [MADE, PUZZLE].some(({ key, value }) => key.test(entry[0]) && value.test(entry[1]));

/**
 * Whether it is a `solver:` key with that solver as its value.
 * @param {any} entry
 */
export function isSolverEntry(entry) {
  if (!isPair(entry) || !SOLVER_KEY.test(entry[0])) return false;
  const solver = parseJson(entry[1]);
  return isSolver(solver) && entry[0].endsWith(`:${solver.id}`);
}

/**
 * Of two versions of a solver, the one whose name is shown: the newer, unless its name is empty.
 * @param {Solver} a
 * @param {Solver} b
 */
function lastNamed(a, b) {
  if (Boolean(a.name) !== Boolean(b.name)) return a.name ? a : b;
  if (a.namedAt !== b.namedAt) return a.namedAt > b.namedAt ? a : b;
  return a.name > b.name ? a : b;
}

/**
 * Each word gets the higher mark. So a finished word stays finished, and a word that was played
 * again on another device keeps the worse of its two results.
 * @param {Solver} a
 * @param {Solver} b
 * @returns {Solver}
 */
function merged(a, b) {
  const { id, name, namedAt } = lastNamed(a, b);
  const [longer, shorter] = a.marks.length > b.marks.length ? [a, b] : [b, a];
  const marks = [...longer.marks].map((mark, index) => {
    const other = shorter.marks.charAt(index);
    return other > mark ? other : mark;
  });
  return { id, name, namedAt, marks: marks.join("") };
}

/** @param {Store} store */
export function createPuzzleStore(store) {
  /** @type {(prefix: string) => Entry[]} */
  const entries = (prefix) => store.keys(prefix).sort().map((key) => [key, store.get(key) ?? ""]);

  /** @type {(list: string, subject: string) => string} */
  const madeKey = (list, subject) => `made:${hash(`${list}:${subject}`).toString(36)}`;

  /** @type {(list: string, id: string) => Solver[]} */
  const solversOf = (list, id) =>
    entries(`solver:${list}:${id}:`).filter(isSolverEntry).map(([, text]) => parseJson(text));

  /**
   * @param {string} list
   * @param {string} id The puzzle's.
   * @param {Solver} solver
   * @returns {"new" | "known" | "full"} It is new if it changes what the table shows.
   */
  function addSolver(list, id, solver) {
    const prefix = `solver:${list}:${id}:`;
    const stored = parseJson(store.get(prefix + solver.id));
    const before = isSolver(stored) ? stored : undefined;
    if (!before && store.keys(prefix).length >= MOST_SOLVERS) return "full";
    const after = merged(before ?? solver, solver);
    store.set(prefix + solver.id, JSON.stringify(after));
    return after.name === before?.name && after.marks === before.marks ? "known" : "new";
  }

  return {
    solversOf,
    addSolver,

    /** @type {(list: string, id: string, solver: Solver) => void} */
    removeSolver: (list, id, solver) => store.remove(`solver:${list}:${id}:${solver.id}`),

    /**
     * @param {string} list
     * @param {string} subject A puzzle's id, or a challenge's word.
     * @param {string} date
     */
    markMade: (list, subject, date) => store.set(madeKey(list, subject), date),

    /**
     * The date on which it was made here, "yes" if that is not known, or null if it was not.
     * @type {(list: string, subject: string) => string | null}
     */
    madeOn: (list, subject) => store.get(madeKey(list, subject)),

    /**
     * The puzzle's code, and after a dot that of a friend's result to compare with.
     * @type {(list: string, id: string) => string | null}
     */
    linkValue: (list, id) => store.get(`puzzle:${list}:${id}`),

    /** @type {(list: string, id: string, value: string) => void} */
    setLinkValue: (list, id, value) => store.set(`puzzle:${list}:${id}`, value),

    /** The list and the code of each puzzle. */
    all: () =>
      entries("puzzle:").map(([key, value]) => ({
        list: key.split(":")[1],
        code: value.split(".")[0],
      })),

    /**
     * Removes the puzzle and its table. The player's own rounds of it stay.
     * @param {string} list
     * @param {string} id
     */
    remove(list, id) {
      for (const key of store.keys(`solver:${list}:${id}:`)) store.remove(key);
      store.remove(`puzzle:${list}:${id}`);
    },

    /** For a backup. A damaged entry is left out, or the whole backup would be refused. */
    exported: () => ({
      puzzles: [...entries("made:"), ...entries("puzzle:")].filter(isPuzzleEntry),
      solvers: entries("solver:").filter(isSolverEntry),
    }),

    /**
     * Takes in a backup's entries, and returns how many of them added something.
     * @param {{puzzles: Entry[], solvers: Entry[]}} backup
     */
    merge({ puzzles, solvers }) {
      const missing = puzzles.filter(([key]) => !store.get(key));
      for (const [key, value] of missing) store.set(key, value);
      const outcomes = solvers.map(([key, text]) => {
        const [, list, id] = key.split(":");
        return addSolver(list, id, parseJson(text));
      });
      return missing.length + outcomes.filter((outcome) => outcome === "new").length;
    },
  };
}
