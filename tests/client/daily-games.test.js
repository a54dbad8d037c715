// A daily game is known by its id, and not by its shape.

import assert from "node:assert/strict";
import { USUAL_GAME } from "../../templates/client/game/daily-game.js";
import { DAILY, dailyRoute, routeAt, wayBack } from "../../templates/client/game/routes.js";
import { readHistory } from "../../templates/client/storage/all-saves.js";
import { decodeMove, encodeMove } from "../../templates/client/storage/move-code.js";
import { gameLeftOvernight } from "../../templates/client/storage/overnight.js";
import { backupOf, Device, PREFIX, restore, USUAL } from "./world.js";

const SECOND = { ...USUAL, id: "second", address: "second", wordsOn: () => ["geese"] };
const TWO = { ...SECOND, id: "boards2", boards: 2, wordsOn: () => ["brass", "crane"] };

function playEachGame(tab) {
  for (const [dailyGame, word] of [[USUAL_GAME, "jumpy"], [SECOND, "cloth"], [TWO, "candy"]]) {
    tab.controller.open(dailyRoute(dailyGame));
    tab.guess(word);
  }
}

Deno.test("a second game with one board has its own saves, drafts and history", async () => {
  const device = new Device();
  const tab = device.openTab();
  tab.controller.type("b");
  tab.controller.open(dailyRoute(SECOND));
  assert.deepEqual([tab.round().answers, tab.controller.state().row.letters], [["geese"], []]);
  playEachGame(tab);
  tab.controller.open(tab.practice(SECOND));
  assert.deepEqual(
    Object.keys(device.storage).map((key) => key.replace(`${PREFIX}game:en:`, "")),
    ["2026-06-15", "second-2026-06-15", "boards2-2026-06-15", "second-practice"],
  );
  const guessesIn = async (id) =>
    (await readHistory(tab, "en", id)).flatMap((each) => each.guesses);
  assert.deepEqual([await guessesIn("usual"), await guessesIn("second")], [["jumpy"], ["cloth"]]);
  tab.controller.open(DAILY);
  assert.deepEqual(tab.round().guesses, ["jumpy"]);
});

Deno.test("each round keeps its game through a backup and a move link", async () => {
  const tab = new Device().openTab();
  playEachGame(tab);
  const backup = backupOf(tab);
  assert.deepEqual(
    JSON.parse(backup).games.map(({ v, game }) => [v, game]),
    [[1, undefined], [3, undefined], [4, "second"]],
  );
  for (const text of [backup, (await decodeMove(await encodeMove(backup))).backup]) {
    const other = new Device().openTab();
    assert.equal(restore(other, text), 3);
    assert.deepEqual(other.saves.read("en", "second-2026-06-15").guesses, ["cloth"]);
    assert.equal(backupOf(other), backup);
  }
});

Deno.test("a backup has the newest format, however little is in it", () => {
  assert.equal(JSON.parse(backupOf(new Device().openTab())).v, 4);
});

Deno.test("a game's address comes before that of the mode", () => {
  const hashesIn = (dailyGame) =>
    ["", "day=2026-03-01", "other"].map((mode) => routeAt(dailyGame, mode)?.hash);
  assert.deepEqual(hashesIn(USUAL_GAME), ["", "#day=2026-03-01", undefined]);
  assert.deepEqual(hashesIn(SECOND), [
    "#second",
    "#second&day=2026-03-01",
    undefined,
  ]);
  const { practice } = new Device().openTab();
  assert.deepEqual([practice().hash, practice(SECOND).hash], ["#practice", "#second&practice"]);
});

Deno.test("the way back leads to today's round of the same game, and then to the usual one", () => {
  const { controller, practice } = new Device().openTab();
  const from = (route) => {
    controller.open(route);
    return wayBack(controller.state()).hash;
  };
  const routes = [practice(SECOND), routeAt(SECOND, "day=2026-03-01"), dailyRoute(SECOND)];
  assert.deepEqual([...routes, practice()].map(from), ["#second", "#second", "", ""]);
});

Deno.test("the front page finds a game left overnight, until the player goes on", () => {
  const nothing = () => {};
  const guess = (tab) => tab.guess("jumpy");
  const cases = [
    ["left", nothing, 24, nothing, "second"],
    ["on the same day", nothing, 1, nothing, undefined],
    ["for two days", nothing, 48, nothing, undefined],
    ["with the usual game", guess, 24, nothing, undefined],
    ["today is played", nothing, 24, guess, undefined],
    ["today is chosen", nothing, 24, (tab) => tab.controller.moveOn(dailyRoute(SECOND)), undefined],
  ];
  for (const [name, before, hours, after, expected] of cases) {
    const device = new Device();
    const first = device.openTab();
    before(first);
    first.controller.open(dailyRoute(SECOND));
    first.guess("cloth");
    device.addHours(hours);
    const tab = device.openTab();
    after(tab);
    assert.equal(gameLeftOvernight(tab.store, "en", tab.controller.state().today), expected, name);
  }
});
