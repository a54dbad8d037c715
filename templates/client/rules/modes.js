// The kinds of round, and how they differ.

/** @typedef {"daily" | "archive" | "practice" | "challenge" | "puzzle"} Kind */

/**
 * @typedef {object} Mode
 * @property {boolean} [isDated] The round is the puzzle of a date.
 * @property {boolean} [counts] It counts in the statistics and the streak.
 * @property {boolean} [isDisposable] Only the latest such round is kept, and no backup holds it.
 * @property {{action: string, label: string}} [again] The button that offers another such round.
 */

/** @type {Record<Kind, Mode>} */
export const MODES = {
  daily: { isDated: true, counts: true },
  archive: { isDated: true, again: { action: "archive", label: "another-day" } },
  practice: {
    isDisposable: true,
    again: { action: "another", label: "another" },
  },
  challenge: { again: { action: "challenge", label: "challenge" } },
  puzzle: {},
};

/** @param {{kind: Kind}} round */
export const modeOf = (round) => MODES[round.kind];
