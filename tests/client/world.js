// A device with no browser: storage, a clock, and tabs that play a small list.

import { pickWords } from "../../templates/client/features/boards/words.js";
import { practiceRoute } from "../../templates/client/features/practice/route.js";
import { USUAL_GAME } from "../../templates/client/game/daily-game.js";
import { createController } from "../../templates/client/game/controller.js";
import { createCalendar } from "../../templates/client/rules/calendar.js";
import { hash } from "../../templates/client/rules/hash.js";
import { unpackList } from "../../templates/client/rules/word-list.js";
import { savedRounds, unreadSaves } from "../../templates/client/storage/all-saves.js";
import { exportBackup, mergeBackup, readBackup } from "../../templates/client/storage/backup.js";
import { preferences } from "../../templates/client/storage/preferences.js";
import { createSaves } from "../../templates/client/storage/saves.js";
import { createStore } from "../../templates/client/storage/store.js";

export const PREFIX = "ordspill:test:";
export const ANSWERS = ["brass", "crane", "cynic", "level", "slate", "spoon", "those", "train"];
export const MISSES = ["candy", "cecum", "climb", "cloth", "geese", "jumpy", "sassy"];

/** The usual game, with as much of its entry as practice needs. */
export const USUAL = {
  ...USUAL_GAME,
  pickPractice: (words, random) => pickWords(words, { count: 1, length: 5 }, random),
};

/** The words as the build codes them, but with nothing left out of any. */
export function codeWords(answers, misses) {
  const words = [...answers, ...misses].map((word) => [...word]);
  const symbols = [...new Set(words.flat())];
  const width = Math.max(...words.map(({ length }) => length));
  const codes = words.flatMap((word, number) =>
    Array.from({ length: width }, (_, position) => {
      const role = position < width - 1 ? 0 : number < answers.length ? 2 : 1;
      return String.fromCharCode(39 + 3 * (symbols.indexOf(word[position]) + 1) + role);
    })
  );
  return { symbols: symbols.join(""), codes: codes.join(""), width };
}

export function smallList(changes) {
  return unpackList({
    id: "en",
    seed: "s",
    firstDay: "2026-01-01",
    coded: codeWords(ANSWERS, MISSES),
    tries: 6,
    checkedLengths: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    longTiles: [],
    cards: [],
    edits: [],
    pins: {},
    calendar: null,
    banned: [],
    ...changes,
  }, createCalendar);
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed) {
  let draws = 0;
  return () => hash(`${seed}:${draws++}`) / 2 ** 32;
}

/** Like localStorage, it has its items as its only keys. It is full when `room` says so. */
export class FakeStorage {
  #room;
  constructor(room = () => true) {
    this.#room = room;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (!this.#room(key)) throw new DOMException("Full", "QuotaExceededError");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class Device {
  /** A local time, so that the tests give the same results in every time zone. */
  now = new Date(2026, 5, 15, 12);
  failures = 0;

  constructor(storage = new FakeStorage()) {
    this.storage = storage;
    this.random = seededRandom("device");
  }

  addHours(hours) {
    this.now = new Date(this.now.getTime() + hours * 3_600_000);
  }

  openTab(list = smallList()) {
    const store = createStore(() => this.storage, PREFIX, () => this.failures++);
    const saves = createSaves(store);
    const now = () => this.now;
    const controller = createController({
      list,
      saves,
      store,
      now,
      onMove() {},
    });
    const guess = (...words) =>
      words.map((word) => {
        do controller.erase(); while (controller.state().row.letters.length);
        [...word].forEach(controller.type);
        return controller.submit();
      }).at(-1);
    return {
      controller,
      saves,
      store,
      prefs: preferences(store),
      list,
      guess,
      practice: (dailyGame = USUAL, { isNew = true, games = [USUAL, dailyGame] } = {}) =>
        practiceRoute({ list, saves, games, random: this.random }, dailyGame, isNew),
      round: () => controller.state().round,
      saved: (listId) => savedRounds({ saves, store }, listId),
      unread: () => unreadSaves({ saves, store }),
    };
  }
}

export function round(date, guesses, more) {
  const finished = guesses.at(-1) === "crane" || guesses.length === 6 ? date : null;
  const usual = { list: "en", date, kind: "daily", answers: ["crane"], guesses, tries: 6 };
  return { gameId: "usual", ...usual, hard: false, finished, gaveUp: false, ...more };
}

export const backupOf = (tab) => exportBackup(tab, "test");

/** Returns how many games were new, or why the backup was refused. */
export function restore(tab, text) {
  const backup = readBackup(text, "test");
  return typeof backup === "string" ? backup : mergeBackup(tab, backup).games;
}
