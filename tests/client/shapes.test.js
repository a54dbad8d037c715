// Rounds of every shape, and tiles of every kind, as the reference engine has them.

import assert from "node:assert/strict";
import { fold } from "../../templates/client/rules/folding.js";
import {
  decodeChallenge,
  encodeChallenge,
} from "../../templates/client/features/challenge/code.js";
import { contradiction, hardModeViolation } from "../../templates/client/rules/clues.js";
import { EMPTY_ROW, typeCharacters } from "../../templates/client/rules/open-row.js";
import { winnerAndLoser } from "../../templates/client/rules/merging.js";
import { isOver } from "../../templates/client/rules/round.js";
import { COLOURS, keyboardState, score } from "../../templates/client/rules/scoring.js";
import { statistics } from "../../templates/client/rules/statistics.js";
import { cutIntoTiles, lettersOf, wordOf } from "../../templates/client/rules/word.js";
import { fromSave, toSave } from "../../templates/client/storage/save-format.js";
import shapes from "../vectors/shapes.json" with { type: "json" };
import { Device, MISSES, round, smallList } from "./world.js";

const symbol = (colour) => "-YG"[COLOURS.indexOf(colour)];
const DAY = "2026-06-15";

Deno.test("each writing system's words are typed as the build reads them", () => {
  for (const alphabet of shapes.writing) {
    for (const [text, word] of alphabet.words) {
      const typed = fold(text, alphabet);
      const { longTiles } = alphabet;
      assert.equal(typed ? wordOf(cutIntoTiles(typed, longTiles), longTiles) : null, word, text);
    }
  }
});

Deno.test("scoring and hard mode in random shapes and alphabets", () => {
  for (const { answer, guesses, colours, keys, checks } of shapes.random) {
    assert.deepEqual(guesses.map((guess) => score(guess, answer).map(symbol).join("")), colours);
    const found = Object.entries(keyboardState(guesses, answer));
    assert.deepEqual(Object.fromEntries(found.map(([key, colour]) => [key, symbol(colour)])), keys);
    for (const { guess, earlier, hard, doubt } of checks) {
      assert.deepEqual(hardModeViolation(guess, guesses.slice(0, earlier), answer) ?? null, hard);
      assert.deepEqual(contradiction(guess, guesses.slice(0, earlier), answer) ?? null, doubt);
    }
  }
});

Deno.test("packed lists of random shapes and alphabets", () => {
  for (const { coded, words, answer, longTiles } of shapes.random) {
    const list = smallList({ coded });
    assert.deepEqual([...list.accepted], words);
    assert.deepEqual(list.answers, [answer]);
    for (const word of words) assert.ok(list.accepts(wordOf(lettersOf(word), longTiles)), word);
  }
});

Deno.test("saves and links keep a round's shape, in format 1 wherever that can express it", () => {
  for (const { answer, guesses, tries } of shapes.random) {
    const sent = { answer, guesses, tries };
    const played = round(DAY, guesses, { answers: [answer], tries });
    played.finished = isOver(played) ? DAY : null;
    const version = tries === 6 && [answer, ...guesses].every((w) => /^[^|]{5}$/u.test(w)) ? 1 : 2;
    assert.equal(toSave(played).v, version);
    assert.deepEqual(fromSave(JSON.parse(JSON.stringify(toSave(played)))), played);
    assert.equal(encodeChallenge("xx", sent)[0], `${version}`);
    assert.deepEqual(decodeChallenge("xx", encodeChallenge("xx", sent)), sent);
  }
});

Deno.test("a save of a shape that no list can have is refused", () => {
  const valid = toSave(round(DAY, ["a|sz|t"], { answers: ["cat"], tries: 10 }));
  assert.ok(fromSave(valid));
  const flaws = [
    ...[2, 11, 6.5, "7", null, undefined].map((tries) => ({ tries })),
    ...["ca", "cats", "c||t", "c|a|t|", "c|a|<b>"].map((guess) => ({ guesses: [guess] })),
    { answer: "a".repeat(13), guesses: [] },
    { v: 1 },
  ];
  for (const flaw of flaws) assert.equal(fromSave({ ...valid, ...flaw }), undefined);
});

Deno.test("a game keeps its tries when the list gets fewer, and its win stays in the chart", () => {
  const device = new Device();
  device.openTab(smallList({ tries: 8 })).guess(...MISSES.slice(0, 3));
  const { guess, round, saved } = device.openTab(smallList({ tries: 3 }));
  guess(...MISSES.slice(3), round().answers[0]);
  assert.deepEqual(statistics(saved(), DAY, { tries: 3 }).tries, [0, 0, 0, 0, 0, 0, 0, 1]);
});

Deno.test("a win in nine tries beats one in ten", () => {
  const [nine, ten] = [8, 9].map((misses) =>
    round(DAY, [...Array(misses).fill(MISSES[misses - 8]), "crane"], { tries: 10 })
  );
  assert.deepEqual([winnerAndLoser(nine, ten)[0], winnerAndLoser(ten, nine)[0]], [nine, nine]);
});

Deno.test("the last tile waits for the rest of its characters", () => {
  const typed = (text) => typeCharacters(EMPTY_ROW, text, 3, ["sch"])?.letters.join(" ");
  assert.deepEqual(["tisc", "tisch", "tisa", "tische"].map(typed), [
    "t i s",
    "t i sch",
    undefined,
    undefined,
  ]);
});
