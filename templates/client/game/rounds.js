// A list's rounds: the one that is saved, or else a new one with the right word.

import { addDays, isDate } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { EMPTY_ROW } from "../rules/open-row.js";
import { isUnderWay } from "../rules/round.js";

/** @import { Kind } from "../rules/modes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { WordList } from "../rules/word-list.js" */
/** @import { Drafts } from "../storage/drafts.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/** @import { Saves } from "../storage/saves.js" */

/** @typedef {ReturnType<typeof createRounds>} Rounds */

/**
 * @param {object} world
 * @param {WordList} world.list
 * @param {Saves} world.saves
 * @param {Preferences} world.prefs
 * @param {Drafts} world.drafts
 * @param {() => number} world.random
 */
export function createRounds({ list, saves, prefs, drafts, random }) {
  const read = (/** @type {string} */ name) => saves.read(list.id, name);

  /**
   * @param {Kind} kind
   * @param {string} date
   * @param {string[]} answers
   * @returns {Round}
   */
  function begin(kind, date, answers, tries = list.tries) {
    const untouched = { guesses: [], hard: false, finished: null, gaveUp: false };
    return { list: list.id, date, kind, answers, tries, ...untouched };
  }

  /**
   * @param {string} date
   * @param {string} today
   */
  function dated(date, today) {
    const saved = read(date);
    const word = saved ? "" : list.wordOn(date);
    return saved ?? begin(date === today ? "daily" : "archive", date, word ? [word] : []);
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
      const hasMovedOn = read(today) || prefs.get(`day:${list.id}`) === today;
      return !hasMovedOn && unfinished(today) || dated(today, today);
    },

    /**
     * Notes that today's word goes before yesterday's game.
     * @param {string} today
     */
    moveOn(today) {
      if (unfinished(today)) prefs.set(`day:${list.id}`, today);
    },

    /**
     * @param {string} date
     * @param {string} today
     */
    archive: (date, today) => isInArchive(list, date, today) ? dated(date, today) : undefined,

    /**
     * Never the word of a date that is today somewhere, nor a secret one before its day.
     * @param {string} today
     * @param {boolean} [isNew]
     */
    practice(today, isNew) {
      const last = read("practice");
      const [todays] = dated(today, today).answers;
      if (last && !isNew && !last.answers.includes(todays)) return last;
      const known = list.knownOn(today);
      const others = known.filter((word) => word !== todays);
      const nearby = [
        ...last?.answers ?? [],
        ...[-1, 1].map((days) => list.wordOn(addDays(today, days))),
      ];
      const fresh = others.filter((word) => !nearby.includes(word));
      const words = [fresh, others].find(({ length }) => length) ?? known;
      if (!words.length) return;
      const round = begin("practice", today, [words[Math.floor(random() * words.length)]]);
      drafts.set(round, EMPTY_ROW);
      return saves.put(round);
    },
  };
}

/**
 * @param {WordList} list
 * @param {string} date
 * @param {string} today
 */
export function isInArchive(list, date, today) {
  const word = isDate(date) && list.firstDay <= date && date <= today && list.wordOn(date);
  return Boolean(word && (date === today || !list.banned.includes(word)));
}
