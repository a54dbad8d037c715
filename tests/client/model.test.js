// Random lives of a player, against a model that only remembers what it has seen accepted:
// no valid game is ever lost, and none counts twice.

import assert from "node:assert/strict";
import { USUAL_GAME } from "../../templates/client/game/daily-game.js";
import { archiveRoute, DAILY } from "../../templates/client/game/routes.js";
import { addDays, localDate } from "../../templates/client/rules/dates.js";
import { statistics } from "../../templates/client/rules/statistics.js";
import { parseJson } from "../../templates/client/storage/save-format.js";
import { backupOf, Device, MISSES, PREFIX, restore, seededRandom } from "./world.js";

const SEQUENCES = 1000;
const STEPS = 40;

const isEnded = ({ guesses, answers }) => guesses.includes(answers[0]) || guesses.length === 6;
const contains = (save, game) =>
  save?.date === game.date && game.guesses.every((word, i) => save.guesses?.[i] === word);

class Life {
  device = new Device();
  tabs = [this.device.openTab()];
  /** Every dated game as it was after an accepted guess, here or on the other device. */
  games = [];
  damaged = [];
  /** The dates with a finished daily game: each must count, once. */
  counted = new Set();

  constructor(seed) {
    this.random = seededRandom(seed);
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  today() {
    return localDate(this.device.now);
  }

  guess(tab = this.pick(this.tabs)) {
    if (this.random() < 0.5) tab.controller.refresh(); // Otherwise the tab may be stale.
    const word = this.random() < 0.4 ? tab.round().answers[0] : this.pick(MISSES);
    if (tab.guess(word).is !== "played") return;
    const game = structuredClone(tab.round());
    assert.equal(game.guesses.at(-1), word);
    if (game.kind === "practice") return;
    assert.ok(game.date <= this.today(), "No future date is played.");
    if (game.kind === "daily") assert.ok(this.today() <= addDays(game.date, 1));
    this.games.push(game);
    if (game.kind === "daily" && isEnded(game)) this.counted.add(game.date);
  }

  reload() {
    this.tabs[Math.floor(this.random() * this.tabs.length)] = this.device.openTab();
  }

  openTab() {
    this.tabs.push(this.device.openTab());
  }

  /** Time passes, the clock is set, or the player flies up to 26 hours of time zones. */
  moveClock() {
    this.device.addHours(this.pick([1, 12, 12, 24, 24, 24, 48, 26, -26, -13, -24]));
  }

  wander() {
    const date = addDays(this.today(), this.pick([-2, -1, 0, 1]));
    const tab = this.pick(this.tabs);
    const routes = [tab.practice(), archiveRoute(USUAL_GAME, date), DAILY];
    tab.controller.open(this.pick(routes));
  }

  damage() {
    const { storage } = this.device;
    const date = addDays(this.today(), this.pick([-1, 0, 1]));
    const key = `${PREFIX}game:en:${date}`;
    const old = storage[key] ?? '{"v":1,"list":"en"}';
    if (this.damaged.includes(old)) return;
    storage[key] = this.pick([
      old.slice(0, -3),
      old.replace('"v":1', '"v":2').replace("date", "day"),
      JSON.stringify({ ...parseJson(old), guesses: 7 }),
    ]);
    this.damaged.push(storage[key]);
    this.games = this.games.filter((game) => game.date !== date);
    this.counted.delete(date);
  }

  /** Plays on another device, and restores its backup here, twice. */
  restore() {
    const other = new Life(this.random());
    other.device.now = this.device.now;
    other.device.addHours(-24);
    for (const step of ["guess", "guess", "moveClock", "guess", "guess"]) other[step]();
    const backup = backupOf(other.tabs[0]);
    const tab = this.pick(this.tabs);
    assert.equal(typeof restore(tab, backup), "number");
    const once = { ...this.device.storage };
    assert.equal(restore(tab, backup), 0);
    assert.deepEqual({ ...this.device.storage }, once);
    this.games.push(...other.games);
    for (const date of other.counted) this.counted.add(date);
  }

  check() {
    const texts = Object.values(this.device.storage);
    const saves = texts.map(parseJson).filter((save) => save?.kind !== "practice");
    for (const game of this.games) assert.ok(saves.some((save) => contains(save, game)));
    for (const text of this.damaged) assert.ok(texts.includes(text));

    const today = this.today();
    const rounds = this.device.openTab().saved("en");
    const counting = rounds.filter((round) => round.kind === "daily" && isEnded(round));
    const dates = counting.map(({ date }) => date);
    for (const date of this.counted) assert.ok(dates.includes(date), `${date} still counts.`);
    // A tab may bring back a game whose save was damaged under it. Nothing else is extra.
    const extra = dates.filter((date) => !this.counted.has(date));
    assert.ok(extra.every((date) => this.damaged.some((text) => text.includes(date))));
    assert.equal(statistics(rounds, today).played, new Set(dates).size);
  }
}

Deno.test(`${SEQUENCES} random sequences lose no valid game and count none twice`, () => {
  const steps = [
    ...Array(8).fill("guess"),
    ...["reload", "openTab", "moveClock", "moveClock", "wander", "damage", "restore"],
  ];
  let counted = 0;
  for (let seed = 0; seed < SEQUENCES; seed++) {
    const life = new Life(seed);
    const taken = [];
    try {
      while (taken.length < STEPS) {
        taken.push(life.pick(steps));
        life[taken.at(-1)]();
        life.check();
      }
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${taken.join(" ")}`, { cause });
    }
    counted += life.counted.size;
  }
  assert.ok(counted > 2 * SEQUENCES, "The sequences finish games.");
});
