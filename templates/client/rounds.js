// Which round belongs on the board, given what the player asked for and the date.

import { addDays, isDate } from "./rules/dates.js";
import { modeOf } from "./rules/modes.js";
import { isUnderWay } from "./rules/round.js";
import { preferences } from "./storage/preferences.js";

/** @import { Challenge } from "./rules/challenge.js" */
/** @import { Round } from "./rules/round.js" */
/** @import { WordList } from "./rules/words.js" */
/** @import { Saves } from "./storage/saves.js" */
/** @import { Store } from "./storage/store.js" */

/**
 * @typedef {{mode: "daily"}
 *   | {mode: "archive", date: string}
 *   | {mode: "practice", isNew?: boolean}
 *   | {mode: "challenge", challenge: Challenge}} Route
 */

/**
 * @param {WordList} list
 * @param {Saves} saves
 * @param {Store} store
 * @param {() => number} random
 */
export function createRounds(list, saves, store, random) {
  const prefs = preferences(store);
  const read = (/** @type {string} */ name) => saves.read(list.id, name);

  /**
   * @param {Round["kind"]} kind
   * @param {string} date
   * @param {string} answer
   * @param {{tries?: number}} [rules]
   * @returns {Round}
   */
  function begin(kind, date, answer, { tries } = list) {
    const round = { list: list.id, date, kind, answer, guesses: [], hard: false, finished: null };
    return tries ? { ...round, tries } : round;
  }

  /**
   * @param {string} date
   * @param {string} today
   */
  function dated(date, today) {
    return read(date) ?? begin(date === today ? "daily" : "archive", date, list.wordOn(date));
  }

  /**
   * Yesterday's daily game, while it can still be won.
   * @param {string} today
   */
  function unfinished(today) {
    const round = read(addDays(today, -1));
    return round && modeOf(round).counts && isUnderWay(round) ? round : undefined;
  }

  /**
   * Yesterday's stays on the board until the player moves on.
   * @param {string} today
   */
  function daily(today) {
    const hasMovedOn = read(today) || prefs.get(`day:${list.id}`) === today;
    return !hasMovedOn && unfinished(today) || dated(today, today);
  }

  /**
   * Never the word of a date that is today somewhere.
   * @param {string} today
   * @param {boolean} [isNew]
   */
  function practice(today, isNew) {
    const last = read("practice");
    const todays = dated(today, today).answer;
    if (last && !isNew && last.answer !== todays) return last;
    const others = list.answers.filter((word) => word !== todays);
    const nearby = [last?.answer, ...[-1, 1].map((days) => list.wordOn(addDays(today, days)))];
    const fresh = others.filter((word) => !nearby.includes(word));
    const words = [fresh, others].find(({ length }) => length) ?? list.answers;
    return saves.put(begin("practice", today, words[Math.floor(random() * words.length)]));
  }

  /**
   * A challenge on a daily word is that daily game. Any other has the sender's tries.
   * @param {Challenge} sent
   * @param {string} today
   */
  function challenge(sent, today) {
    const { answer } = sent;
    const dailies = [dated(today, today), read(addDays(today, -1))];
    return read(`challenge-${answer}`) ?? dailies.find((round) => round?.answer === answer) ??
      begin("challenge", today, answer, sent);
  }

  return {
    unfinished,

    /**
     * Notes that today's word goes before yesterday's game.
     * @param {string} today
     */
    moveOn: (today) => unfinished(today) && prefs.set(`day:${list.id}`, today),

    /**
     * @param {Route} route
     * @param {string} today
     * @returns {Round}
     */
    find(route, today) {
      if (route.mode === "practice") return practice(today, route.isNew);
      if (route.mode === "challenge") return challenge(route.challenge, today);
      return route.mode === "archive" ? dated(route.date, today) : daily(today);
    },

    /**
     * @param {Route} route
     * @param {string} today
     */
    isOpen: (route, today) => route.mode !== "archive" || isInArchive(list, route.date, today),
  };
}

/**
 * @param {WordList} list
 * @param {string} date
 * @param {string} today
 */
export function isInArchive(list, date, today) {
  return isDate(date) && list.firstDay <= date && date <= today &&
    (date === today || !list.banned.includes(list.wordOn(date)));
}
