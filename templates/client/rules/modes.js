// The modes of a round, and how they differ. Saves call a round's mode its `kind`, so rounds do too.

/** @typedef {"daily" | "archive" | "practice" | "challenge" | "puzzle"} Kind */

/**
 * @typedef {object} Mode
 * @property {boolean} [isDated] The round has the words of a date.
 * @property {boolean} [isCounted] It counts in the statistics and the streak.
 * @property {boolean} [isDisposable] The next such round replaces its save, and no backup has it.
 */

/** @type {Record<Kind, Mode>} */
export const MODES = {
  daily: { isDated: true, isCounted: true },
  archive: { isDated: true },
  practice: { isDisposable: true },
  challenge: {},
  puzzle: {},
};

/** @param {{kind: Kind}} round */
export const modeOf = (round) => MODES[round.kind];
