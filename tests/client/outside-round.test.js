// A round from another game is read as people type it, and what cannot be used is named.

/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import {
  readRound,
  seemsWon,
  wordsIn,
} from "../../templates/client/features/coach/outside-round.js";

const alphabet = { letters: "abcdefghijklmnopqrstuvwxyz", folding: { é: "e", œ: "oe" } };
const LIST = { answers: ["crane", "plant"], tries: 6, longTiles: [] };
const SIX = "batch catch hatch latch match patch";

function read(text, choices = {}, list = LIST) {
  const typed = wordsIn(text, alphabet, list.longTiles);
  return readRound(typed, { won: seemsWon(typed, list.tries), hard: false, ...choices }, list);
}

function summary(text, choices, list) {
  const { guesses, answers, tries } = read(text, choices, list).round;
  return `${guesses.join(" ")} = ${answers} in ${tries}`;
}

Deno.test("words are read however they are separated, numbered and capitalised", () => {
  for (
    const text of [
      "slate coeur etait",
      "Slate\r\nCŒUR\r\n\r\nÉTAIT\r\n",
      " slate,cœur;\te\u0301tait. ",
      "1. slate\n2) coeur\n3.était",
      "⬜️🟨 SLATE⬜️\n“coeur” → \u200betait 🟩",
      "S L A T E\nC O E U R\nÉ T A I T",
      "slate coeur etait ÉTAIT",
    ]
  ) assert.equal(summary(text), "slate coeur etait = etait in 6", text);
});

Deno.test("an apostrophe in a word is part of it, and one around it is not", () => {
  const ukrainian = { letters: "мпясотьʼ", folding: { "'": "ʼ", "’": "ʼ" } };
  const typed = wordsIn("м'ясо ’п’ять’ 'мʼясо'", ukrainian, []);
  assert.deepEqual(typed.map(({ word }) => word), ["мʼясо", "пʼять", "мʼясо"]);
});

Deno.test("an accent that was typed is kept for the report", () => {
  assert.deepEqual(read("SLATE était").round.spellings, { etait: ["était"] });
});

Deno.test("a round is lost if no try was left for the answer, unless the player says otherwise", () => {
  assert.equal(summary(SIX), `${SIX} = patch in 6`);
  assert.equal(summary(`${SIX} patch`), `${SIX} = patch in 6`);
  assert.equal(summary(`${SIX} watch`), `${SIX} = watch in 6`);
  assert.equal(summary(`${SIX} watch`, { won: true }), `${SIX} watch = watch in 7`);
  assert.equal(summary(`${SIX} slate watch watch`), `${SIX} slate watch = watch in 8`);
  assert.equal(summary("slate plant", { won: false }), "slate = plant in 6");
  assert.equal(summary("plant plant"), "plant = plant in 6");
});

Deno.test("a list may have several lengths, and tiles of several characters", () => {
  const list = { answers: ["crane", "ll|a|n"], tries: 6, longTiles: ["ll"] };
  assert.equal(summary("cat llan", {}, list), "cat ll|a|n = ll|a|n in 6");
  assert.deepEqual(read("cat dog crane", {}, list).mistakes, [
    { key: "length", texts: ["crane"], count: 3 },
  ]);
});

Deno.test("what cannot be used is named as it was typed", () => {
  assert.deepEqual(read("Answer: Bjørn cr4ne slat plant").mistakes, [
    { key: "letters", texts: ["Bjørn", "cr4ne"] },
    { key: "length", texts: ["Answer", "slat"], count: 5 },
  ]);
  for (const text of ["", "🟩🟩 4/6", "plant"]) {
    assert.deepEqual(read(text).mistakes, [{ key: "too-few" }]);
  }
  assert.deepEqual(read("slate ".repeat(22)).mistakes, [{ key: "too-many", count: 20 }]);
  assert.deepEqual(read("Plant slate plant").mistakes, [{ key: "after-answer", texts: ["Plant"] }]);
  assert.deepEqual(read("slate round plant", { hard: true }).mistakes, [
    { key: "not-hard", texts: ["round"] },
  ]);
});
