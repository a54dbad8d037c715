// The client's rules give what the reference engine gives, and what the rules themselves say.

import assert from "node:assert/strict";
import { chooseLanguage } from "../../templates/client/rules/languages.js";
import { fold } from "../../templates/client/rules/folding.js";
import { contradiction, hardModeViolation } from "../../templates/client/rules/clues.js";
import { addDays } from "../../templates/client/rules/dates.js";
import { createSchedule } from "../../templates/client/rules/schedule.js";
import { COLOURS, keyboardState, score } from "../../templates/client/rules/scoring.js";
import { unpackList } from "../../templates/client/rules/word-list.js";
import clues from "../vectors/clues.json" with { type: "json" };
import folding from "../vectors/folding.json" with { type: "json" };
import rules from "../vectors/from-the-rules.json" with { type: "json" };
import keyboard from "../vectors/keyboard.json" with { type: "json" };
import guessed from "../vectors/guesses.json" with { type: "json" };
import lists from "../vectors/lists.json" with { type: "json" };
import scoring from "../vectors/scoring.json" with { type: "json" };
import { smallList } from "./world.js";

const symbol = (colour) => "-YG"[COLOURS.indexOf(colour)];
const fiveDigits = (number, base) => [...number.toString(base).padStart(5, "0")];

Deno.test("scoring, for every arrangement of repeated letters", () => {
  assert.equal(scoring.length, 52); // The ways to split five positions into groups.
  for (const { answer, letters, colours } of scoring) {
    assert.equal(colours.length, letters.length ** 5);
    for (const [index, code] of [...colours].entries()) {
      const guess = fiveDigits(index, letters.length).map((digit) => letters[digit]).join("");
      const expected = fiveDigits(code.charCodeAt(0) - 0x100, 3).map((digit) => COLOURS[digit]);
      assert.deepEqual(score(guess, answer), expected, `${guess} against ${answer}`);
    }
  }
  for (const [guess, answer, colours] of rules.scoring) {
    assert.equal(score(guess, answer).map(symbol).join(""), colours);
  }
});

Deno.test("keyboard state", () => {
  for (const { guesses, answer, keys } of [...keyboard, ...rules.keyboard]) {
    const found = Object.entries(keyboardState(guesses, answer));
    assert.deepEqual(Object.fromEntries(found.map(([key, colour]) => [key, symbol(colour)])), keys);
  }
});

Deno.test("hard mode and contradictions", () => {
  for (const { guess, earlier, answer, hard, doubt } of [...clues, ...rules.clues]) {
    assert.deepEqual(hardModeViolation(guess, earlier, answer) ?? null, hard);
    assert.deepEqual(contradiction(guess, earlier, answer) ?? null, doubt);
  }
});

Deno.test("folding", () => {
  for (const alphabet of folding) {
    for (const [text, folded] of alphabet.folded) {
      assert.equal(fold(text, alphabet) ?? null, folded);
    }
  }
});

Deno.test("packed lists, and their schedules through edits and two more cycles", () => {
  for (const { packed, accepted, answers, from, days } of lists) {
    const list = smallList(packed);
    assert.deepEqual([...list.accepted], accepted);
    const tried = [...accepted, ...packed.banned].flatMap((word) => [word, word.slice(0, -1)]);
    for (const word of tried) assert.equal(list.accepts(word), accepted.includes(word), word);
    assert.deepEqual(list.answers, answers);
    assert.deepEqual(days.map((_, day) => list.wordOn(addDays(from, day))), days);
  }
});

Deno.test("which guesses a list accepts, with any letters at some lengths", () => {
  for (const { packed, verdicts } of guessed) {
    const { accepts } = unpackList(packed);
    for (const [word, isAccepted] of Object.entries(verdicts)) {
      assert.equal(accepts(word), isAccepted, word);
    }
  }
});

Deno.test("edits move the days that the rules say", () => {
  const firstDay = "2026-01-01";
  const five = [..."abcde"].map((letter) => letter.repeat(5));
  const daysOf = (edits, length) => {
    const wordOn = createSchedule({ id: "xx", seed: "s", firstDay, edits }, () => five);
    return Array.from({ length }, (_, day) => wordOn(addDays(firstDay, day)));
  };
  const names = { ...daysOf([], 5), x: "xxxxx", y: "yyyyy" };
  for (const { edits, days } of rules.schedule) {
    const dated = edits.map(([day, action, name]) => [addDays(firstDay, day), action, names[name]]);
    const expected = [...days.replaceAll(" ", "")].map((name) => names[name]);
    assert.deepEqual(daysOf(dated, expected.length), expected);
  }
});

Deno.test("the front page picks the first wanted language that the site has", () => {
  const offered = ["en", "fr", "nb", "pt-BR", "pt-PT"];
  const cases = [
    [["", "fr-CA", "en"], "fr"],
    [["de", "nn-NO", "en"], "nb"],
    [["no"], "nb"],
    [["pt-pt"], "pt-PT"],
    [["pt"], "pt-BR"],
    [["constructor", "de"], undefined],
  ];
  for (const [wanted, chosen] of cases) assert.equal(chooseLanguage(wanted, offered), chosen);
});
