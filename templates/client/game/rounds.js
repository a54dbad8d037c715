// Finds a round of one game in one list: the saved one, or else a new one with the right words.

import { addDays, isDate } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { EMPTY_ROW } from "../rules/open-row.js";
import { isUnderWay, keyPrefixOf } from "../rules/round.js";

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { WordList } from "../rules/word-list.js" */
/** @import { Drafts } from "../storage/drafts.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/** @import { Saves } from "../storage/saves.js" */
/** @import { DailyGame } from "./daily-game.js" */

/** @typedef {ReturnType<typeof createRounds>} Rounds */

/**
 * @param {object} world
 * @param {WordList} world.list
 * @param {Saves} world.saves
 * @param {Preferences} world.prefs
 * @param {Drafts} world.drafts
 * @param {DailyGame} dailyGame
 */
export function createRounds({ list, saves, prefs, drafts }, dailyGame) {
  const prefix = keyPrefixOf(dailyGame.id);
  const read = (/** @type {string} */ name) => saves.read(list.id, prefix + name);

  /**
   * @param {Kind} kind
   * @param {string} date
   * @param {string[]} answers
   * @returns {Round}
   */
  function begin(kind, date, answers, tries = dailyGame.tries(list)) {
    const untouched = { guesses: [], hard: false, finished: null, gaveUp: false };
    return { gameId: dailyGame.id, list: list.id, date, kind, answers, tries, ...untouched };
  }

  /**
   * @param {string} date
   * @param {string} today
   */
  function dated(date, today) {
    return read(date) ??
      begin(date === today ? "daily" : "archive", date, dailyGame.wordsOn(list, date));
  }

  /**
   * Yesterday's daily round, while it can still be won.
   * @param {string} today
   */
  function unfinished(today) {
    const round = read(addDays(today, -1));
    return round && modeOf(round).isCounted && isUnderWay(round) ? round : undefined;
  }

  return {
    read,
    begin,
    dated,
    unfinished,

    /**
     * Today's round, or yesterday's if that is unfinished and the player has not moved on from it.
     * @param {string} today
     */
    daily(today) {
      const hasMovedOn = read(today) || prefs.get(`day:${prefix}${list.id}`) === today;
      const yesterdays = hasMovedOn ? undefined : unfinished(today);
      return yesterdays ?? dated(today, today);
    },

    /**
     * Notes that the player has chosen today's round over yesterday's unfinished one.
     * @param {string} today
     */
    moveOn(today) {
      if (unfinished(today)) prefs.set(`day:${prefix}${list.id}`, today);
    },

    /**
     * @param {string} date
     * @param {string} today
     */
    archive: (date, today) =>
      isInArchive(list, dailyGame, date, today) ? dated(date, today) : undefined,

    /**
     * Saves a round that has just been begun, over the save and the draft of the one before it.
     * @param {Round} round
     */
    saveAsNew(round) {
      drafts.set(round, EMPTY_ROW);
      return saves.put(round);
    },
  };
}

/**
 * Whether a date's round can be opened. A past date is closed if any of its words is now banned.
 * @param {WordList} list
 * @param {DailyGame} dailyGame
 * @param {string} date
 * @param {string} today
 */
export function isInArchive(list, dailyGame, date, today) {
  const hasCome = isDate(date) && list.firstDay <= date && date <= today;
  const words = hasCome ? dailyGame.wordsOn(list, date) : [];
  return words.length > 0 && (date === today || !words.some((word) => list.banned.includes(word)));
}
