// A list's rounds: the one that is saved, or else a new one with the right word.

import { addDays, isDate } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { EMPTY_ROW } from "../rules/open-row.js";
import { isUnderWay, seriesName } from "../rules/round.js";

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { WordList } from "../rules/word-list.js" */
/** @import { Drafts } from "../storage/drafts.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/** @import { Saves } from "../storage/saves.js" */

/** @typedef {ReturnType<typeof createRounds>} Rounds */

/**
 * A game that has a round for each date, and an archive, practice and statistics of its own.
 * @typedef {object} Series
 * @property {number} boards
 * @property {number} tries
 * @property {(date: string) => string[]} wordsOn
 * @property {(words: string[], random: () => number) => string[]} pick For a practice round.
 */

/**
 * The game with one board.
 * @param {WordList} list
 * @returns {Series}
 */
export const usualSeries = ({ tries, wordOn }) => ({
  boards: 1,
  tries,
  wordsOn: (date) => [wordOn(date) ?? []].flat(),
  pick: (words, random) => [words[Math.floor(random() * words.length)]],
});

/**
 * @param {object} world
 * @param {WordList} world.list
 * @param {Saves} world.saves
 * @param {Preferences} world.prefs
 * @param {Drafts} world.drafts
 * @param {() => number} world.random
 * @param {Series} series
 */
export function createRounds({ list, saves, prefs, drafts, random }, series = usualSeries(list)) {
  const prefix = seriesName(series.boards);
  const read = (/** @type {string} */ name) => saves.read(list.id, prefix + name);

  /**
   * @param {Kind} kind
   * @param {string} date
   * @param {string[]} answers
   * @returns {Round}
   */
  function begin(kind, date, answers, tries = series.tries) {
    const untouched = { guesses: [], hard: false, finished: null, gaveUp: false };
    return { list: list.id, date, kind, answers, tries, ...untouched };
  }

  /**
   * @param {string} date
   * @param {string} today
   */
  function dated(date, today) {
    return read(date) ?? begin(date === today ? "daily" : "archive", date, series.wordsOn(date));
  }

  /**
   * Yesterday's daily game, while it can still be won.
   * @param {string} today
   */
  function unfinished(today) {
    const round = read(addDays(today, -1));
    return round && modeOf(round).counts && isUnderWay(round) ? round : undefined;
  }

  return {
    read,
    begin,
    dated,
    unfinished,

    /**
     * Yesterday's stays on the board until the player moves on.
     * @param {string} today
     */
    daily(today) {
      const hasMovedOn = read(today) || prefs.get(`day:${prefix}${list.id}`) === today;
      return !hasMovedOn && unfinished(today) || dated(today, today);
    },

    /**
     * Notes that today's word goes before yesterday's game.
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
      isInArchive(list, series, date, today) ? dated(date, today) : undefined,

    /**
     * Never the word of a date that is today somewhere, nor a secret one before its day.
     * @param {string} today
     * @param {boolean} [isNew]
     */
    practice(today, isNew) {
      const last = read("practice");
      const todays = dated(today, today).answers;
      if (last && !isNew && !last.answers.some((word) => todays.includes(word))) return last;
      const known = list.knownOn(today);
      const others = known.filter((word) => !todays.includes(word));
      const nearby = [
        ...last?.answers ?? [],
        list.wordOn(today),
        ...[-1, 1].flatMap((days) => series.wordsOn(addDays(today, days))),
      ];
      const fresh = others.filter((word) => !nearby.includes(word));
      const words = [fresh, others, known].find(({ length }) => length >= series.boards);
      if (!words) return;
      const round = begin("practice", today, series.pick(words, random));
      drafts.set(round, EMPTY_ROW);
      return saves.put(round);
    },
  };
}

/**
 * @param {WordList} list
 * @param {Series} series
 * @param {string} date
 * @param {string} today
 */
export function isInArchive({ firstDay, banned }, { wordsOn }, date, today) {
  const words = isDate(date) && firstDay <= date && date <= today ? wordsOn(date) : [];
  return words.length > 0 && (date === today || !words.some((word) => banned.includes(word)));
}
