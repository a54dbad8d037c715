import assert from "node:assert/strict";
import { decodeChallenge } from "../../templates/client/features/challenge/code.js";
import { winnerAndLoser } from "../../templates/client/rules/merging.js";
import { statistics } from "../../templates/client/rules/statistics.js";
import { toSave } from "../../templates/client/storage/save-format.js";
import released from "./format-1.json" with { type: "json" };
import { backupOf, Device, FakeStorage, MISSES, PREFIX, restore, round } from "./world.js";

const DAY = "2026-06-15";
const KEY = `${PREFIX}game:en:${DAY}`;

Deno.test("two saves merge the same way in either order", () => {
  const late = { kind: "archive", finished: "2026-07-01" };
  const pairs = [
    [round(DAY, ["jumpy", "cloth"], { kind: "archive" }), round(DAY, ["jumpy"])],
    [round(DAY, ["crane"], late), round(DAY, ["jumpy", "cloth"])],
    [round(DAY, MISSES.slice(0, 6)), round(DAY, ["crane"], late)],
    [round(DAY, ["jumpy"]), round(DAY, ["cloth", "geese"], { kind: "archive" })],
    [round(DAY, ["jumpy", "crane"]), round(DAY, ["crane"], { finished: "2026-06-16" })],
    [round(DAY, ["jumpy"]), round(DAY, ["jumpy"], { hard: true })],
  ];
  for (const [winner, loser] of pairs) {
    assert.deepEqual(winnerAndLoser(winner, loser), [winner, loser]);
    assert.deepEqual(winnerAndLoser(loser, winner), [winner, loser]);
  }
});

Deno.test("a loser that differs is kept aside, and a mere prefix is not", () => {
  const { saves, unread } = new Device().openTab();
  saves.put(round(DAY, ["jumpy"]));
  saves.put(round(DAY, ["jumpy", "crane"]));
  assert.deepEqual(unread(), []);
  saves.put(round(DAY, ["cloth"]));
  assert.deepEqual(unread().map((text) => JSON.parse(text).guesses), [["cloth"]]);
});

Deno.test("a save that cannot be read is set aside before its key is used", () => {
  const save = (changes) => JSON.stringify({ ...toSave(round(DAY, ["jumpy"])), ...changes });
  const flaws = [
    { v: 2 },
    { guesses: "jumpy" },
    { guesses: [12345] },
    { guesses: ["crane", "jumpy"] },
    { guesses: MISSES },
    { answer: "<img>" },
    { date: "2026-06-14" },
    { kind: "weekly" },
    { hard: "yes" },
    { finished: DAY },
  ];
  for (const text of ["{", "null", "[]", "7", save().slice(0, -9), ...flaws.map(save)]) {
    const device = new Device();
    device.storage[KEY] = text;
    const tab = device.openTab();
    assert.deepEqual(tab.round().guesses, [], text);
    tab.guess("cloth");
    assert.deepEqual(tab.unread(), [text]);
    assert.deepEqual(device.openTab().round().guesses, ["cloth"]);
  }
});

Deno.test("with no room to set it aside, a damaged save stays, and the game goes on", () => {
  const device = new Device(new FakeStorage((key) => key === KEY));
  device.storage[KEY] = "{damaged";
  const tab = device.openTab();
  tab.guess("cloth", "jumpy");
  assert.deepEqual(tab.round().guesses, ["cloth", "jumpy"]);
  assert.deepEqual([device.storage[KEY], device.failures], ["{damaged", 1]);
});

Deno.test("two devices add up in either order, and a second import changes nothing", () => {
  const histories = [
    [round("2026-06-13", ["crane"]), round("2026-06-14", ["jumpy", "crane"])],
    [round("2026-06-14", ["cloth", "crane"]), round(DAY, ["crane"])],
  ];
  const devices = histories.map((rounds) => {
    const tab = new Device().openTab();
    for (const each of rounds) tab.saves.put(each);
    return tab;
  });
  const [one, two] = devices.map(backupOf);
  restore(devices[0], two);
  restore(devices[1], `\ufeff${one}\r\n`);
  const merged = backupOf(devices[0]);
  assert.equal(backupOf(devices[1]), merged);
  assert.equal(statistics(devices[0].saved("en"), DAY).streak, 3);
  assert.equal(restore(devices[0], two), 0);
  assert.equal(backupOf(devices[0]), merged);
});

Deno.test("one flaw refuses a whole backup", () => {
  const { backup } = released;
  const cases = [
    ["damaged", JSON.stringify(backup).slice(0, -1)],
    ["damaged", JSON.stringify({ ...backup, games: [...backup.games, { v: 1 }] })],
    ["damaged", JSON.stringify({ ...backup, aside: [{}] })],
    ["newer", JSON.stringify({ ...backup, v: 5 })],
    ["other-site", JSON.stringify({ ...backup, site: "other" })],
    ["too-large", JSON.stringify(backup) + " ".repeat(5e6)],
  ];
  for (const [refusal, text] of cases) {
    const device = new Device();
    assert.equal(restore(device.openTab(), text), refusal);
    assert.deepEqual(Object.keys(device.storage), []);
  }
});

// format-1.json is what players have stored and sent. Never change it: add a file for a new format.
Deno.test("saves, backups and challenge links of format 1 open whole", () => {
  const stored = new Device(Object.assign(new FakeStorage(), released.storage)).openTab();
  assert.equal(stored.saved().length, 8);
  assert.deepEqual(stored.round().guesses, ["slate", "jumpy"]);
  assert.equal(stored.controller.state().isHard, true);

  const restored = new Device().openTab();
  assert.equal(restore(restored, JSON.stringify(released.backup)), 7);
  for (const { saved, unread } of [stored, restored]) {
    const expected = { played: 3, won: 2, streak: 2, bestStreak: 2, tries: [1, 1, 0, 0, 0, 0] };
    assert.deepEqual(statistics(saved("en"), DAY, { tries: 6 }), expected);
    assert.deepEqual(unread(), ['{"v":1,"list":"e']);
  }
  for (const { list, code, ...challenge } of released.challenges) {
    assert.deepEqual(decodeChallenge(list, code), { ...challenge, tries: 6 });
  }
});

Deno.test("a write that failed does not erase what another tab has saved since", () => {
  let hasRoom = false;
  const device = new Device(new FakeStorage(() => hasRoom));
  const [stale, other] = [device.openTab(), device.openTab()];
  stale.guess("jumpy");
  hasRoom = true;
  other.guess("cloth", other.round().answers[0]);
  stale.store.set("pref:theme", "dark");
  stale.guess("geese");
  assert.deepEqual(device.openTab().round(), other.round());
  assert.deepEqual(other.unread().map((text) => JSON.parse(text).guesses), [["jumpy"]]);
});

Deno.test("of two finished daily games, a win beats a loss and then fewer tries win", () => {
  const gaveUp = round(DAY, ["jumpy"], { gaveUp: true, finished: DAY });
  const pairs = [
    [round(DAY, ["jumpy", "crane"]), round(DAY, MISSES.slice(0, 6))],
    [round(DAY, ["jumpy", "crane"], { finished: "2026-06-16" }), round(DAY, MISSES.slice(0, 6))],
    [round(DAY, ["jumpy", "crane"], { hard: true }), round(DAY, ["cloth", "geese", "crane"])],
    [round(DAY, ["cloth", "crane"]), gaveUp],
    [gaveUp, round(DAY, ["jumpy"])],
    [gaveUp, round(DAY, ["jumpy", "cloth"])],
  ];
  for (const [winner, loser] of pairs) {
    assert.deepEqual([winnerAndLoser(winner, loser), winnerAndLoser(loser, winner)], [[
      winner,
      loser,
    ], [
      winner,
      loser,
    ]]);
  }
});

Deno.test("a round that was given up stays so in every tab", () => {
  const device = new Device();
  const [one, stale] = [device.openTab(), device.openTab()];
  one.guess("jumpy");
  stale.controller.refresh();
  one.controller.giveUp();
  assert.equal(stale.guess(one.round().answers[0]).is, "ignored");
  assert.deepEqual(device.openTab().round(), one.round());
  assert.deepEqual([JSON.parse(device.storage[KEY]).v, one.unread()], [2, []]);
});
