// The game's state, and the actions that change it. It knows nothing of the page.

import { contradiction, hardModeBreach } from "./rules/clues.js";
import { addDays, localDate } from "./rules/dates.js";
import { modeOf } from "./rules/modes.js";
import { isOver, isUnderWay, nameOf } from "./rules/round.js";
import { WORD_LENGTH } from "./rules/scoring.js";
import { createRounds } from "./rounds.js";
import { preferences } from "./storage/preferences.js";

/** @import { Breach } from "./rules/clues.js" */
/** @import { Round } from "./rules/round.js" */
/** @import { WordList } from "./rules/words.js" */
/** @import { Route } from "./rounds.js" */
/** @import { Saves } from "./storage/saves.js" */
/** @import { Store } from "./storage/store.js" */

/** @typedef {ReturnType<typeof createGame>} Game */

/**
 * @typedef {object} State
 * @property {string} today
 * @property {Route} route What the player asked for.
 * @property {Round} round
 * @property {string[]} draft The letters typed on the open row.
 * @property {boolean} isHard
 * @property {Round} [unfinished] Yesterday's daily game, while it can still be won.
 */

/**
 * What came of pressing Enter.
 * @typedef {{is: "played" | "ignored" | "too-short" | "unknown" | "repeated"}
 *   | {is: "hard-mode" | "doubtful", breach: Breach}} Verdict
 */

/**
 * @param {object} world
 * @param {WordList} world.list
 * @param {Saves} world.saves
 * @param {Store} world.store Holds the preferences.
 * @param {() => Date} world.now
 * @param {() => number} world.random
 * @param {(state: State) => void} world.onChange
 */
export function createGame({ list, saves, store, now, random, onChange }) {
  const prefs = preferences(store);
  const rounds = createRounds(list, saves, store, random);
  /** @type {Record<string, string[]>} By round, so that each is as it was left. */
  const drafts = {};
  let today = localDate(now());
  /** @type {Route} */
  let route = { mode: "daily" };
  let round = rounds.find(route, today);

  const draft = () => isOver(round) ? [] : drafts[nameOf(round)] ??= [];
  const isHard = () => round.guesses.length ? round.hard : prefs.isOn("hard");
  /** @returns {State} */
  const state = () => (
    { today, route, round, draft: draft(), isHard: isHard(), unfinished: rounds.unfinished(today) }
  );

  /** At midnight, show the new day's word, unless yesterday's game is still under way. */
  function turnDate() {
    const hasHadItsDay = modeOf(round).counts && rounds.unfinished(today)?.date !== round.date;
    if (hasHadItsDay || !rounds.isOpen(route, today)) route = { mode: "daily" };
    if (route.mode === "practice") return;
    const firstLetters = round.guesses.length ? [] : draft().splice(0);
    round = rounds.find(route, today);
    if (!draft().length) draft().push(...firstLetters);
  }

  /** Takes in what the clock and other tabs have done. */
  function catchUp() {
    const date = localDate(now());
    if (date !== today) {
      today = date;
      turnDate();
    }
    const saved = saves.read(list.id, nameOf(round));
    if (!saves.has(round)) {
      round = { ...round, guesses: [], finished: null };
    } else if (saved && (!modeOf(round).isDisposable || saved.answer === round.answer)) {
      round = round.guesses.length ? saves.put(round) : saved;
    }
  }

  /**
   * Makes an action start from the latest state, and show what it leaves.
   * @template {unknown[]} A
   * @template R
   * @param {(...values: A) => R} change
   * @returns {(...values: A) => R}
   */
  const action = (change) => (...values) => {
    catchUp();
    const result = change(...values);
    onChange(state());
    return result;
  };

  /**
   * @param {string} guess
   * @param {boolean} isSure
   * @returns {Verdict}
   */
  function judge(guess, isSure) {
    const { guesses, answer } = round;
    if (!guess) return { is: "ignored" };
    if (draft().length < WORD_LENGTH) return { is: "too-short" };
    if (guesses.includes(guess)) return { is: "repeated" };
    if (guess !== answer && !list.accepted.has(guess)) return { is: "unknown" };
    const breach = isHard() && hardModeBreach(guess, guesses, answer);
    if (breach) return { is: "hard-mode", breach };
    const doubt = !isSure && prefs.isOn("warn") &&
      contradiction(guess, guesses, answer);
    return doubt ? { is: "doubtful", breach: doubt } : { is: "played" };
  }

  /** @param {string} guess */
  function play(guess) {
    const played = { ...round, guesses: [...round.guesses, guess], hard: isHard() };
    const lastDayToCount = addDays(round.date, round.guesses.length ? 1 : 0);
    if (modeOf(round).counts && today > lastDayToCount) played.kind = "archive";
    if (isOver(played)) played.finished = today;
    draft().length = 0;
    round = saves.put(played);
  }

  return {
    state,
    refresh: action(() => {}),
    moveOn: () => rounds.moveOn(today),

    /** Returns false, and opens the daily game, for a date that cannot be played. */
    open: action((/** @type {Route} */ wanted) => {
      const isOpen = rounds.isOpen(wanted, today);
      route = isOpen ? wanted : { mode: "daily" };
      round = rounds.find(route, today);
      if (route.mode === "practice" && route.isNew) draft().length = 0;
      return isOpen;
    }),

    /** Letters that do not fit are dropped together: œ never enters as a lone o. */
    type: action((/** @type {string} */ letters) => {
      if (draft().length + [...letters].length <= WORD_LENGTH) draft().push(...letters);
    }),

    erase: action(() => void draft().pop()),

    /** `isSure` plays a guess that the player was warned of. */
    submit: action((/** @type {boolean} */ isSure = false) => {
      const guess = draft().join("");
      const verdict = judge(guess, isSure);
      if (verdict.is === "played") play(guess);
      return verdict;
    }),

    /** A round under way can leave hard mode, but never enter it. */
    setHard: action((/** @type {boolean} */ isOn) => {
      prefs.setOn("hard", isOn);
      if (!isOn && isUnderWay(round)) round = saves.put({ ...round, hard: false });
    }),
  };
}
