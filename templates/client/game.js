// The game's state, and the actions that change it. It knows nothing of the page.

import { contradiction, hardModeBreach } from "./rules/clues.js";
import { addDays, localDate } from "./rules/dates.js";
import { modeOf } from "./rules/modes.js";
import { EMPTY_ROW, eraseIn, leaveGap, typeIn } from "./rules/open-row.js";
import { isOver, isUnderWay, nameOf } from "./rules/round.js";
import { lengthOf } from "./rules/tiles.js";
import { createRounds } from "./rounds.js";
import { createDrafts } from "./storage/drafts.js";
import { preferences } from "./storage/preferences.js";

/** @import { Breach } from "./rules/clues.js" */
/** @import { OpenRow } from "./rules/open-row.js" */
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
 * @property {string[]} draft The letters typed on the open row. A gap is an empty text.
 * @property {number} cursor The tile that the next letter goes to.
 * @property {boolean} isHard
 * @property {Round} [unfinished] Yesterday's daily game, while it can still be won.
 */

/**
 * What came of pressing Enter.
 * @typedef {{is: "played" | "ignored" | "too-short" | "gaps" | "unknown" | "repeated"}
 *   | {is: "hard-mode" | "doubtful", breach: Breach}} Verdict
 */

/** After this long without a look at the page, the player is taken to have left and come back. */
const AWAY_MS = 10 * 60_000;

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
  const drafts = createDrafts(store);
  let lastSeen = now().getTime();
  let today = localDate(now());
  /** @type {Route} */
  let route = { mode: "daily" };
  let round = rounds.find(route, today);

  const row = () => isOver(round) ? EMPTY_ROW : drafts.get(round);
  const length = () => lengthOf(round.answer);
  const isHard = () => round.guesses.length ? round.hard : prefs.isOn("hard");
  const wasAway = () => Math.abs(now().getTime() - lastSeen) > AWAY_MS;

  /** @returns {State} */
  function state() {
    const { letters: draft, cursor } = row();
    const unfinished = rounds.unfinished(today);
    return { today, route, round, draft, cursor, isHard: isHard(), unfinished };
  }

  /**
   * Shows the new day's word in place of an earlier daily game. Yesterday's stays while it can
   * still be won, and so does a result that the player is looking at.
   */
  function followDate() {
    const isStale = modeOf(round).counts && round.date !== today;
    const isLookedAt = isOver(round) && !wasAway();
    if (isStale && (isLookedAt || rounds.unfinished(today)?.date === round.date)) return;
    if (isStale || !rounds.isOpen(route, today)) route = { mode: "daily" };
    if (route.mode !== "practice") round = rounds.find(route, today);
  }

  /** Takes in what the clock and other tabs have done. */
  function catchUp() {
    const date = localDate(now());
    // A result from yesterday that the player opened on purpose is not left by itself.
    const isLeftOver = route.mode === "daily" && isOver(round) && wasAway();
    if (date !== today || isLeftOver) {
      today = date;
      followDate();
    }
    lastSeen = now().getTime();
    const saved = saves.read(list.id, nameOf(round));
    if (!saves.has(round)) {
      const { gaveUp: _, ...begun } = round;
      round = { ...begun, guesses: [], finished: null };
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
    if (row().letters.includes("")) return { is: "gaps" };
    if (row().letters.length < length()) return { is: "too-short" };
    if (guesses.includes(guess)) return { is: "repeated" };
    // A site's copy of the first words.js has no `accepts`.
    const isWord = list.accepts?.(guess) ?? list.accepted.has(guess);
    if (guess !== answer && !isWord) return { is: "unknown" };
    const breach = isHard() && hardModeBreach(guess, guesses, answer);
    if (breach) return { is: "hard-mode", breach };
    const doubt = !isSure && prefs.isOn("warn") &&
      contradiction(guess, guesses, answer);
    return doubt ? { is: "doubtful", breach: doubt } : { is: "played" };
  }

  /** @param {Partial<Round>} move A further guess, or giving up. */
  function play(move) {
    const played = { ...round, hard: isHard(), ...move };
    const lastDayToCount = addDays(round.date, round.guesses.length ? 1 : 0);
    if (modeOf(round).counts && today > lastDayToCount) played.kind = "archive";
    if (isOver(played)) played.finished = today;
    drafts.set(round, EMPTY_ROW);
    round = saves.put(played);
  }

  /** @param {(row: OpenRow) => OpenRow} change */
  function edit(change) {
    if (!isOver(round)) drafts.set(round, change(row()));
  }

  const refresh = action(() => {});

  return {
    state,
    refresh,

    /** Called every second while the page is in view. It costs nothing unless there is news. */
    tick() {
      if (localDate(now()) !== today || wasAway()) refresh();
      lastSeen = now().getTime();
    },

    /** For a page that the browser kept while the player typed on another. */
    resume: action(drafts.forget),

    moveOn: () => rounds.moveOn(today),

    /** Returns false, and opens the daily game, for a date that cannot be played. */
    open: action((/** @type {Route} */ wanted) => {
      const isOpen = rounds.isOpen(wanted, today);
      route = isOpen ? wanted : { mode: "daily" };
      round = rounds.find(route, today);
      if (route.mode === "practice" && route.isNew) drafts.set(round, EMPTY_ROW);
      return isOpen;
    }),

    /** In a text, each character is a tile. */
    type: action((/** @type {string | string[]} */ letters) => {
      edit((row) => typeIn(row, [...letters], length()));
    }),

    setRow: action((/** @type {OpenRow} */ row) => edit(() => row)),
    erase: action(() => edit(eraseIn)),
    leaveGap: action(() => edit((row) => leaveGap(row, length()))),

    moveCursor: action((/** @type {number} */ tile) => {
      edit((row) => ({ ...row, cursor: Math.max(0, Math.min(tile, length() - 1)) }));
    }),

    giveUp: action(() => {
      if (isUnderWay(round)) play({ gaveUp: true });
    }),

    /** `isSure` plays a guess that the player was warned of. */
    submit: action((/** @type {boolean} */ isSure = false) => {
      const guess = list.join?.(row().letters) ?? row().letters.join("");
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
