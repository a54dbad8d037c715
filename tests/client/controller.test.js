import assert from "node:assert/strict";
import { USUAL_GAME } from "../../templates/client/game/daily-game.js";
import { archiveRoute, DAILY } from "../../templates/client/game/routes.js";
import {
  decodeChallenge,
  encodeChallenge,
} from "../../templates/client/features/challenge/code.js";
import { challengeRoute } from "../../templates/client/features/challenge/route.js";
import { statistics } from "../../templates/client/rules/statistics.js";
import { Device, MISSES, round, smallList } from "./world.js";

const TODAY = "2026-06-15";
const LOST = MISSES.slice(0, 6);

Deno.test("a round accepts its own answer, though the list has banned it", () => {
  const answer = smallList().wordOn(TODAY);
  const tab = new Device().openTab(smallList({ banned: [answer] }));
  assert.deepEqual(tab.guess(answer), { is: "played" });
});

Deno.test("a game that has begun keeps its answer when the schedule changes", () => {
  const device = new Device();
  const first = device.openTab();
  first.guess("jumpy");
  const other = smallList({ seed: "another" });
  assert.notEqual(other.wordOn(TODAY), first.round().answers[0]);
  assert.deepEqual(device.openTab(other).round(), first.round());
});

Deno.test("a game begun on its day counts until the end of the next, and no longer", () => {
  for (const [hours, kind] of [[35, "daily"], [37, "archive"]]) {
    const device = new Device();
    const { controller, guess, round } = device.openTab();
    guess("jumpy");
    device.addHours(hours);
    controller.open(archiveRoute(USUAL_GAME, TODAY));
    guess(round().answers[0]);
    assert.deepEqual([round().date, round().kind], [TODAY, kind]);
  }
});

Deno.test("the archive is closed for future, banned and impossible dates", () => {
  const banned = [smallList().wordOn("2026-06-01")];
  const { controller } = new Device().openTab(smallList({ banned }));
  for (const date of ["2026-06-16", "2026-06-01", "2025-12-31", "2026-02-30", "soon", undefined]) {
    assert.equal(controller.open(archiveRoute(USUAL_GAME, date)), false);
    assert.equal(controller.state().round.date, TODAY);
  }
  assert.equal(controller.open(archiveRoute(USUAL_GAME, "2026-06-02")), true);
});

Deno.test("hard mode cannot be entered late, and leaving it applies in every tab", () => {
  const device = new Device();
  const [one, two] = [device.openTab(), device.openTab()];
  one.controller.setHard(true);
  one.guess("jumpy");
  two.controller.refresh();
  assert.equal(two.round().hard, true);
  one.controller.setHard(false);
  one.controller.setHard(true);
  two.guess(two.round().answers[0]);
  assert.equal(two.round().hard, false);
});

Deno.test("streaks", () => {
  const won = (day, more) => round(`2026-06-${day}`, ["crane"], more);
  const lost = (day) => round(`2026-06-${day}`, LOST);
  const begun = (day) => round(`2026-06-${day}`, ["jumpy"]);
  const cases = [
    ["today is not over", [won(13), won(14)], [2, 2, 2]],
    ["today is begun", [won(13), won(14), begun(15)], [2, 2, 2]],
    ["today is won", [won(14), won(15)], [2, 2, 2]],
    ["today is lost", [won(14), lost(15)], [2, 0, 1]],
    ["yesterday was skipped", [won(12), won(13)], [2, 0, 2]],
    ["yesterday can still be won", [won(12), won(13), begun(14)], [2, 2, 2]],
    ["an older game was left", [won(12), begun(13), won(14)], [2, 1, 1]],
    ["a late game fills no gap", [won(13), won(14, { kind: "archive" }), won(15)], [2, 1, 1]],
    ["the player flew west", [won(15), won(16)], [2, 2, 2]],
    ["the clock was once far ahead", [won(14), won(15), won(29)], [3, 2, 2]],
    ["practice does not count", [won(15, { kind: "practice" })], [0, 0, 0]],
  ];
  for (const [name, rounds, expected] of cases) {
    const { played, streak, bestStreak } = statistics(rounds.reverse(), TODAY);
    assert.deepEqual([played, streak, bestStreak], expected, name);
  }
});

Deno.test("a day off that has a word breaks no streak, and a win on it counts", () => {
  const won = (day, more) => round(`2026-06-${day}`, ["crane"], more);
  const lost = (day) => round(`2026-06-${day}`, LOST);
  const begun = (day) => round(`2026-06-${day}`, ["jumpy"]);
  const cases = [
    ["missed", [13], [won(12), won(14)], [2, 2, 2]],
    ["lost", [13], [won(12), lost(13), won(14)], [3, 2, 2]],
    ["left unfinished", [13], [won(12), begun(13), won(14)], [2, 2, 2]],
    ["won", [13], [won(12), won(13), won(14)], [3, 3, 3]],
    ["won in the archive", [13], [won(12), won(13, { kind: "archive" }), won(14)], [2, 2, 2]],
    ["two, up to yesterday", [13, 14], [won(11), won(12)], [2, 2, 2]],
    ["today, lost", [15], [won(13), won(14), lost(15)], [3, 2, 2]],
    ["today, lost, with yesterday open", [15], [won(13), begun(14), lost(15)], [2, 1, 1]],
    ["the day before it was missed", [13], [won(11), won(14)], [2, 1, 1]],
    ["the day after it was missed", [13], [won(12), won(13)], [2, 0, 2]],
  ];
  for (const [name, days, rounds, expected] of cases) {
    const daysOff = days.map((day) => `2026-06-${day}`);
    const { played, streak, bestStreak } = statistics(rounds, TODAY, { daysOff });
    assert.deepEqual([played, streak, bestStreak], expected, name);
  }
});

Deno.test("a challenge code comes back whole, and any change to it is noticed", () => {
  const challenge = { answer: "blåse", guesses: ["øvrig", "λογοσ", "blåse"], tries: 6 };
  const code = encodeChallenge("nb", challenge);
  assert.deepEqual(decodeChallenge("nb", code), challenge);
  assert.equal(decodeChallenge("en", code), undefined);
  for (let index = 0; index < code.length; index++) {
    const other = code[index] === "A" ? "B" : "A";
    assert.equal(decodeChallenge("nb", code.slice(0, index)), undefined);
    assert.equal(
      decodeChallenge("nb", code.slice(0, index) + other + code.slice(index + 1)),
      undefined,
    );
  }
  assert.equal(
    decodeChallenge("nb", encodeChallenge("nb", { answer: "<img>", guesses: [], tries: 6 })),
    undefined,
  );
});

const challengeOn = (date) =>
  challengeRoute({ answer: smallList().wordOn(date), guesses: [], tries: 6 }, "code");

Deno.test("a challenge on tomorrow's word keeps its guesses past midnight", () => {
  const device = new Device();
  const { controller, guess, round } = device.openTab();
  controller.open(challengeOn("2026-06-16"));
  guess("jumpy");
  device.addHours(13);
  controller.refresh();
  assert.deepEqual([round().kind, round().guesses], ["challenge", ["jumpy"]]);
});

Deno.test("at midnight, a daily game reached by a challenge gives way like any other", () => {
  const answer = smallList().wordOn(TODAY);
  for (
    const [guesses, date] of [[[], "2026-06-16"], [[answer], "2026-06-16"], [["jumpy"], TODAY]]
  ) {
    const device = new Device();
    const { controller, guess, round } = device.openTab();
    controller.open(challengeOn(TODAY));
    guess(...guesses);
    device.addHours(13);
    controller.refresh();
    assert.deepEqual([round().kind, round().date], ["daily", date]);
  }
});

Deno.test("letters typed stay with their round, and never follow to another day's word", () => {
  for (const guesses of [[], ["jumpy"]]) {
    const device = new Device();
    const tab = device.openTab();
    tab.guess(...guesses);
    [..."br"].forEach(tab.controller.type);
    device.addHours(13);
    for (const { controller, round } of [tab, device.openTab()]) {
      controller.refresh();
      controller.moveOn(DAILY);
      controller.open(DAILY);
      assert.deepEqual([round().date, controller.state().row.letters], ["2026-06-16", []]);
      controller.open(archiveRoute(USUAL_GAME, TODAY));
      assert.deepEqual(controller.state().row.letters, ["b", "r"]);
    }
  }
});

Deno.test("a draft that was stored without its date goes to one daily round", () => {
  const device = new Device();
  device.openTab().store.set("draft:en:daily", '{"letters":["b"],"cursor":1}');
  const letters = () => device.openTab().controller.state().row.letters;
  assert.deepEqual([letters(), letters()], [["b"], ["b"]]);
  device.addHours(24);
  assert.deepEqual(letters(), []);
});

Deno.test("a finished round keeps its own mode when the setting changes", () => {
  for (const wasHard of [true, false]) {
    const { controller, guess, round } = new Device().openTab();
    controller.setHard(wasHard);
    guess(round().answers[0]);
    controller.setHard(!wasHard);
    assert.deepEqual([controller.state().isHard, round().hard], [wasHard, wasHard]);
  }
});
