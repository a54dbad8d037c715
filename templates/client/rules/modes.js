// The modes of a round, and how they differ. A round's mode is its `kind`.

/** @typedef {"daily" | "archive" | "practice" | "challenge" | "puzzle"} Kind */

/**
 * @typedef {object} Mode
 * @property {boolean} [isDated] The round has the words of a date.
 * @property {boolean} [counts] It counts in the statistics and the streak.
 * @property {boolean} [isDisposable] Only the latest such round is saved, and backups leave it out.
 */

/** @type {Record<Kind, Mode>} */
export const MODES = {
  daily: { isDated: true, counts: true },
  archive: { isDated: true },
  practice: { isDisposable: true },
  challenge: {},
  puzzle: {},
};

/** @param {{kind: Kind}} round */
export const modeOf = (round) => MODES[round.kind];
