// From what a maker pastes to a puzzle's code: its rows, its language and its compression.

import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "node:zlib";
import {
  alphabetOfLanguage,
  lettersOfOtherLanguages,
  otherAlphabetFor,
} from "../../templates/client/features/challenge/puzzles/alphabets.js";
import {
  compressPuzzle,
  decodePuzzle,
  inLanguage,
  makePuzzle,
  needsNewerBrowser,
} from "../../templates/client/features/challenge/puzzles/code.js";
import { rowsIn } from "../../templates/client/features/challenge/puzzles/rows.js";
import { fromBase64, toBase64 } from "../../templates/client/rules/link-code.js";
import { ENGLISH_ROWS, UKRAINIAN_ROWS } from "./fifty-words.js";

const ENGLISH = {
  language: "en",
  letters: "abcdefghijklmnopqrstuvwxyz",
  folding: { "é": "e", "ñ": "n" },
  longTiles: [],
};
const COLUMN_NAMES = { clues: ["clue"], languages: ["spanish", "english"] };

/** Each row as "word=clue", and a heading in brackets. */
const read = (text) =>
  rowsIn(text, COLUMN_NAMES).map(({ word, clue, isHeading }) =>
    isHeading ? `[${word}]` : [word, clue].filter(Boolean).join("=")
  ).join(" / ");

function puzzleOf(rows, language) {
  const form = { title: "", start: "", rows: rows.map((row) => [row, ""].flat().slice(0, 2)) };
  const alphabet = language && alphabetOfLanguage(language);
  return makePuzzle(alphabet ? inLanguage(form, alphabet) : form, "en", ENGLISH);
}

const answersOf = ({ entries }) => entries.map(({ answer }) => answer);

Deno.test("pasted lists are read as they were meant", () => {
  const cases = {
    'Word\tClue\r\nSarah\t"She says ""hi"",\nloudly"\t7\r\n\r\nIce-cream\t\r\n¿Niño?: a boy: small':
      '[Word] / Sarah=She says "hi", loudly / Ice-cream / ¿Niño?=a boy: small',
    "Oslo - a city": "Oslo=a city",
    "cat, dog,\nowl: wise, old": "cat / dog / owl=wise, old",
    "cat, dog": "cat / dog",
    "cat, ice cream, owl": "cat / ice cream / owl",
    "Anna, my sister": "Anna=my sister",
    "Anna, my sister, who sings": "Anna=my sister, who sings",
    "perro, dog\ngato, cat": "perro=dog / gato=cat",
    "perro (dog)\ngato: cat (a pet)": "perro=dog / gato=cat (a pet)",
    "1. perro - dog\n2) gato\n(3) oso\n10.pez\na) ave": "perro=dog / gato / oso / pez / ave",
    "1.\tperro\tdog\n2\tgato\tcat\n•\toso": "perro=dog / gato=cat / oso",
    "- cat\n* **dog**: barks\n• owl": "cat / dog=barks / owl",
    "Animals\n1. cat\n2. dog\nFruit\n1. fig": "[Animals] / cat / dog / [Fruit] / fig",
    "# Animals\ncat\nFruit:\nfig\nWeek 3\nowl": "[Animals] / cat / [Fruit] / fig / [Week 3] / owl",
    "Animals\nperro: dog\ngato: cat": "[Animals] / perro=dog / gato=cat",
    "Animals\n\ncat\ndog": "[Animals] / cat / dog",
    "Spanish\tEnglish\nperro\tdog": "[Spanish] / perro=dog",
    "cat\n\ndog\n\nowl": "cat / dog / owl",
    "cat\ndog: barks": "cat / dog=barks",
  };
  for (const [text, rows] of Object.entries(cases)) assert.equal(read(text), rows);
});

Deno.test("a mistake in the words is named", () => {
  const cases = [
    [[], "none"],
    [["ab"], "length"],
    [["r2d2"], "character"],
    [[["cat", "x".repeat(201)]], "clue"],
    [Array(51).fill("cat"), "many"],
  ];
  for (const [rows, fault] of cases) assert.equal(puzzleOf(rows).fault, fault);
});

Deno.test("words fold by their language, and the link alone gives the answers", async () => {
  const cases = [
    ["es", ["año", "¿Canción?", "pingüino"], ["año", "cancion", "pinguino"]],
    ["nb", ["Bjørn", "kafé"], ["bjørn", "kafe"]],
    ["uk", ["м'яч", "Їжак"], ["мʼяч", "їжак"]],
    ["tr", ["IRMAK", "İzmir"], ["ırmak", "izmir"]],
    ["el", ["Κόσμος"], ["κοσμοσ"]],
    ["vi", ["Tiếng Việt"], ["tiêngviêt"]],
    ["fr", ["cœur", "l’été"], ["coeur", "lete"]],
  ];
  const otherAlphabet = { language: "hu", letters: "", folding: {}, longTiles: ["an"] };
  for (const [language, words, answers] of cases) {
    const puzzle = await decodePuzzle(puzzleOf(words, language).code, "en", otherAlphabet);
    assert.deepEqual([puzzle.language, answersOf(puzzle)], [language, answers]);
  }
  const earlierSpanish = { ...alphabetOfLanguage("es"), folding: { "ñ": "n" } };
  const form = inLanguage({ title: "", start: "", rows: [["año", ""]] }, earlierSpanish);
  const sent = makePuzzle(form, "en", ENGLISH).code;
  assert.deepEqual(answersOf(await decodePuzzle(sent, "en", ENGLISH)), ["ano"]);
});

Deno.test("only a letter with a key in another language raises the question", () => {
  const letters = ["crane", "café", "AÑO", "Bjørn", "кіт"]
    .map((word) => lettersOfOtherLanguages(word, ENGLISH).join(""));
  assert.deepEqual(letters, ["", "", "ñ", "ø", "кіт"]);
  assert.equal(otherAlphabetFor(["café"], "en", ENGLISH), undefined);
  assert.equal(otherAlphabetFor(["Bjørn"], "en", ENGLISH).folding["ø"], "o");
});

Deno.test("fifty words with clues of 30 characters fit in a link of 2,000, or 2,200 in Cyrillic", async () => {
  for (const [rows, most, language] of [[ENGLISH_ROWS, 2000], [UKRAINIAN_ROWS, 2200, "uk"]]) {
    assert.equal(rows.length, 50);
    assert.ok(rows.map(([, clue]) => clue).join("").length >= 50 * 30);
    const puzzle = await compressPuzzle(puzzleOf(rows, language));
    const link = `https://example.org/ordspill/en/play/en/#puzzle=${puzzle.code}`;
    assert.ok(link.length <= most, `${link.length}`);
    assert.deepEqual(await decodePuzzle(puzzle.code, "en", ENGLISH), puzzle);
  }
});

Deno.test("a puzzle has one id however it was compressed, and a bad code is refused", async () => {
  const puzzle = puzzleOf(ENGLISH_ROWS);
  const { code } = await compressPuzzle(puzzle);
  const text = inflateSync(fromBase64(code.slice(1)));
  for (const each of [puzzle.code, code, `4${toBase64(deflateSync(text, { level: 1 }))}`]) {
    assert.equal((await decodePuzzle(each, "en", ENGLISH)).id, puzzle.id);
  }
  assert.equal(await decodePuzzle(code, "fr", ENGLISH), undefined);
  const huge = `4${toBase64(deflateSync(`en\n\t\n${"cat\t\n".repeat(2e6)}`))}`;
  for (const each of [code.slice(0, 500), `${code.slice(0, 90)}AAAA${code.slice(94)}`, huge, "4"]) {
    assert.equal(await decodePuzzle(each, "en", ENGLISH), undefined);
  }
});

Deno.test("a browser with no compression makes any puzzle, and opens a short one", async () => {
  const long = await compressPuzzle(puzzleOf(ENGLISH_ROWS));
  const short = await compressPuzzle(puzzleOf(ENGLISH_ROWS.slice(0, 10)));
  const { CompressionStream, DecompressionStream } = globalThis;
  Object.assign(globalThis, { CompressionStream: undefined, DecompressionStream: undefined });
  try {
    const made = await compressPuzzle(puzzleOf(ENGLISH_ROWS));
    assert.equal((await decodePuzzle(made.code, "en", ENGLISH)).id, long.id);
    assert.equal((await decodePuzzle(short.code, "en", ENGLISH)).id, short.id);
    assert.equal(await decodePuzzle(long.code, "en", ENGLISH), undefined);
    assert.deepEqual([long.code, short.code].map(needsNewerBrowser), [true, false]);
  } finally {
    Object.assign(globalThis, { CompressionStream, DecompressionStream });
  }
});
