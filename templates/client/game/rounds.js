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
 * @param {() => number} world.random
 * @param {DailyGame} dailyGame
 */
export function createRounds({ list, saves, prefs, drafts, random }, dailyGame) {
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
     * The last practice round, or a new one. Where the list has enough words, a new one avoids
     * those of yesterday, today and tomorrow, since each of these is today somewhere. It never has
     * a secret list's word before that word's day.
     * @param {string} today
     * @param {boolean} [isNew]
     */
    practice(today, isNew) {
      const last = read("practice");
      const todays = dated(today, today).answers;
      if (last && !isNew && !last.answers.some((word) => todays.includes(word))) return last;
      const known = list.revealableOn(today);
      const others = known.filter((word) => !todays.includes(word));
      const nearby = [
        ...last?.answers ?? [],
        list.wordOn(today),
        ...[-1, 1].flatMap((days) => dailyGame.wordsOn(list, addDays(today, days))),
      ];
      const fresh = others.filter((word) => !nearby.includes(word));
      const words = [fresh, others, known].find(({ length }) => length >= dailyGame.boards);
      if (!words) return;
      const round = begin("practice", today, dailyGame.pickPractice(words, random, list));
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
