// The state of play in this tab, and the actions that change it. It knows nothing of the page.

import { contradiction, hardModeViolation } from "../rules/clues.js";
import { localDate } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { EMPTY_ROW, eraseIn, typeIn } from "../rules/open-row.js";
import {
  boardsOf,
  haveSameAnswers,
  isOver,
  isSolved,
  isUnderWay,
  saveNameOf,
  stillCounts,
  tilesIn,
} from "../rules/round.js";
import { wordOf } from "../rules/word.js";
import { createDrafts } from "../storage/drafts.js";
import { preferences } from "../storage/preferences.js";
import { createRounds } from "./rounds.js";
import { DAILY, dailyRoute } from "./routes.js";

/** @import { Violation } from "../rules/clues.js" */
/** @import { OpenRow } from "../rules/open-row.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { Card, WordList } from "../rules/word-list.js" */
/** @import { Saves } from "../storage/saves.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Route } from "./routes.js" */

/** @typedef {ReturnType<typeof createController>} Controller */

/**
 * @typedef {object} State
 * @property {string} today
 * @property {Route} route What the player asked for.
 * @property {Round} round
 * @property {Card} card
 * @property {OpenRow} row
 * @property {boolean} isHard
 * @property {Round} [unfinished] Yesterday's daily round, while it can still be won.
 */

/**
 * What came of pressing Enter.
 * @typedef {{is: "played" | "ignored" | "length" | "gaps" | "unknown" | "repeated"}
 *   | {is: "hard-mode" | "against-clues", violation: Violation}} Verdict
 */

/** After this long without a look at the page, the player is taken to have left and come back. */
const AWAY_MS = 10 * 60_000;

/**
 * @param {object} world
 * @param {WordList} world.list
 * @param {Saves} world.saves
 * @param {Store} world.store For the preferences and the drafts.
 * @param {() => Date} world.now
 * @param {(round: Round) => void} world.onMove Called when this tab has guessed or given up.
 */
export function createController({ list, saves, store, now, onMove }) {
  const prefs = preferences(store);
  const drafts = createDrafts(store);
  const roundsOf = (/** @type {Route} */ { dailyGame }) =>
    createRounds({ list, saves, prefs, drafts }, dailyGame);
  /** @type {Set<(state: State) => void>} */
  const watchers = new Set();
  let lastSeen = now().getTime();
  let today = localDate(now());
  let route = DAILY;
  let rounds = roundsOf(route);
  let round = rounds.daily(today);

  const row = () => isOver(round) ? EMPTY_ROW : drafts.get(round);
  /** @returns {Card} */
  const card = () =>
    route.card ?? route.dailyGame.card ?? list.cards.get(round.answers[0]) ??
      { clue: "", breaks: {} };
  const length = () => tilesIn(round);
  const isHard = () => round.guesses.length ? round.hard : prefs.isOn("hard");
  const wasAway = () => Math.abs(now().getTime() - lastSeen) > AWAY_MS;

  /** @returns {State} */
  function state() {
    const unfinished = rounds.unfinished(today);
    return { today, route, round, card: card(), row: row(), isHard: isHard(), unfinished };
  }

  /**
   * Shows the new day's word instead of an earlier daily round. Yesterday's stays while it can
   * still be won, and so does a result that the player is looking at.
   */
  function followDate() {
    const isStale = modeOf(round).isCounted && round.date !== today;
    const isLookedAt = round.finished && !wasAway();
    if (isStale && (isLookedAt || rounds.unfinished(today)?.date === round.date)) return;
    if (!route.staysOpen?.(round, today)) open(isStale ? dailyRoute(route.dailyGame) : route);
  }

  /**
   * Returns false, and opens the game's daily round, for a round that cannot be played.
   * @param {Route} wanted
   */
  function open(wanted) {
    rounds = roundsOf(wanted);
    const found = wanted.find(rounds, today);
    route = found ? wanted : dailyRoute(wanted.dailyGame);
    round = found ?? rounds.daily(today);
    return Boolean(found);
  }

  /** Updates the state if the date has changed, or another tab has changed the round's save. */
  function catchUp() {
    const date = localDate(now());
    // A player who comes back to an old daily result gets today's round. One who opened that
    // result from the archive has another route, and stays on it.
    const isLeftOver = route.mode === "daily" && isOver(round) && wasAway();
    if (date !== today || isLeftOver) {
      today = date;
      followDate();
    }
    lastSeen = now().getTime();
    const saved = saves.read(list.id, saveNameOf(round));
    if (!saves.has(round)) {
      // Either nothing has been played yet, or another tab has erased the player's data.
      round = { ...round, guesses: [], finished: null, gaveUp: false };
    } else if (saved && (!modeOf(round).isDisposable || haveSameAnswers(saved, round))) {
      round = round.guesses.length ? saves.put(round) : saved;
    }
  }

  /**
   * Turns a change into an action, which catches up first and tells the watchers afterwards.
   * @template {unknown[]} A
   * @template R
   * @param {(...values: A) => R} change
   * @returns {(...values: A) => R}
   */
  const action = (change) => (...values) => {
    catchUp();
    const result = change(...values);
    for (const watcher of watchers) watcher(state());
    return result;
  };

  /**
   * @param {string} guess
   * @param {boolean} isSure
   * @returns {Verdict}
   */
  function judge(guess, isSure) {
    if (!guess) return { is: "ignored" };
    if (row().letters.includes("")) return { is: "gaps" };
    if (row().letters.length < length()) return { is: "length" };
    if (round.guesses.includes(guess)) return { is: "repeated" };
    const isPhrase = Object.keys(card().breaks).length > 0;
    const takesAnyLetters = card().takesAnyLetters ?? isPhrase;
    if (!takesAnyLetters && !round.answers.includes(guess) && !list.accepts(guess)) {
      return { is: "unknown" };
    }
    const violation = isHard() && violationOnEveryBoard(guess, hardModeViolation);
    if (violation) return { is: "hard-mode", violation };
    const doubt = !isSure && prefs.isOn("warn") && violationOnEveryBoard(guess, contradiction);
    return doubt ? { is: "against-clues", violation: doubt } : { is: "played" };
  }

  /**
   * A guess has to respect the clues of only one unsolved board, since the boards' clues usually
   * contradict each other. If it ignores a clue on every one, this returns the first board's.
   * @param {string} guess
   * @param {typeof contradiction} findViolation
   */
  function violationOnEveryBoard(guess, findViolation) {
    const violations = boardsOf(round).filter((board) => !isSolved(board))
      .map(({ guesses, answer }) => findViolation(guess, guesses, answer));
    return violations.every(Boolean) ? violations[0] : undefined;
  }

  /** @param {Partial<Round>} move A further guess, or giving up. */
  function play(move) {
    const played = { ...round, hard: isHard(), ...move };
    if (modeOf(round).isCounted && !stillCounts(round, today)) played.kind = "archive";
    if (isOver(played)) played.finished = today;
    drafts.set(round, EMPTY_ROW);
    round = saves.put(played);
    onMove(round);
  }

  /** @param {(row: OpenRow) => OpenRow} change */
  function edit(change) {
    if (!isOver(round)) drafts.set(round, change(row()));
  }

  const refresh = action(() => {});

  return {
    state,
    refresh,

    /**
     * Calls a function after every action. Returns the way to stop that.
     * @param {(state: State) => void} watcher
     */
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },

    /**
     * Called every second while the page is in view.
     * It does nothing unless the date has changed or the player was away.
     */
    tick() {
      if (localDate(now()) !== today || wasAway()) refresh();
      lastSeen = now().getTime();
    },

    /** For a page that comes back from the browser's Back cache: its drafts may be out of date. */
    resume: action(drafts.forget),

    /**
     * Chooses today's round over yesterday's unfinished one, in the game of that route.
     * @param {Route} to
     */
    moveOn: (to) => roundsOf(to).moveOn(today),

    open: action(open),

    /**
     * Prepares for replaying the keys that were typed while this script loaded. The page then
     * showed today's round, never yesterday's, with these guesses and an empty row. Returns false
     * if the real round differs, so that the keys would land in a row that the player did not see.
     */
    matchShown: action((/** @type {string[]} */ guesses) => {
      if (route.mode === "daily") {
        rounds.moveOn(today);
        open(route);
      }
      const isAsShown = round.guesses.join() === guesses.join();
      if (isAsShown) edit(() => EMPTY_ROW);
      return isAsShown;
    }),

    /** An empty text leaves a gap. */
    type: action((/** @type {string} */ tile) => {
      // A space is typed by habit where a phrase has one.
      if (tile || !card().breaks[row().cursor]) edit((row) => typeIn(row, tile, length()));
    }),

    setRow: action((/** @type {OpenRow} */ row) => edit(() => row)),
    erase: action(() => edit(eraseIn)),

    moveCursor: action((/** @type {number} */ tile) => {
      const cursor = Math.max(0, Math.min(tile, length() - 1));
      edit(({ letters }) => ({ letters, cursor, typed: [] }));
    }),

    giveUp: action(() => {
      if (isUnderWay(round)) play({ gaveUp: true });
    }),

    /** `isSure` plays a guess that the player was warned of. */
    submit: action((/** @type {boolean} */ isSure = false) => {
      const guess = wordOf(row().letters, route.longTiles ?? list.longTiles);
      const verdict = judge(guess, isSure);
      if (verdict.is === "played") play({ guesses: [...round.guesses, guess] });
      return verdict;
    }),

    /** A round under way can leave hard mode, but never enter it. */
    setHard: action((/** @type {boolean} */ isOn) => {
      prefs.setOn("hard", isOn);
      if (!isOn && isUnderWay(round)) round = saves.put({ ...round, hard: false });
    }),
  };
}
