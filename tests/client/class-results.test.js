// A puzzle's results: their links, how they add up, and the table's copy for a spreadsheet.

import assert from "node:assert/strict";
import {
  asSpreadsheet,
  hardestFirst,
  solverRows,
} from "../../templates/client/features/challenge/puzzles/class-figures.js";
import { makePuzzle } from "../../templates/client/features/challenge/puzzles/code.js";
import {
  decodeResult,
  encodeResult,
  referredId,
} from "../../templates/client/features/challenge/puzzles/result-code.js";
import { encodeText } from "../../templates/client/rules/link-code.js";
import { markOf } from "../../templates/client/rules/marks.js";
import { createPuzzleStore, MOST_SOLVERS } from "../../templates/client/storage/puzzles.js";
import { backupOf, Device, restore, seededRandom } from "./world.js";

const ALPHABET = { letters: "abcdefghijklmnopqrstuvwxyz", folding: {}, longTiles: [] };
const random = seededRandom("class");

const puzzleOf = (words, clue = "") =>
  makePuzzle({ title: "", start: "", rows: words.map((word) => [word, clue]) }, "en", ALPHABET);
const solver = (id, name, marks, namedAt = 1) => ({ id, name, namedAt, marks });
const newTable = () => createPuzzleStore(new Device().openTab().store);
const shuffled = (items) =>
  items.map((item) => [random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item);

Deno.test("a result's link has the name, the marks and the guesses, and shows damage", () => {
  const puzzle = puzzleOf(["cat", "dog", "owl", "hen"]);
  const outcomes = [{ isFound: true, tries: 2 }, { isFound: false, tries: 1 }, {
    isFound: false,
    tries: 0,
  }, undefined];
  const result = {
    solver: solver("ab12", "Åse <b>", outcomes.map(markOf).join(""), 1_800_000_000),
    guesses: [["cot", "cat"], ["dig"], [], []],
  };
  const [code, resultCode] = encodeResult(puzzle, result, 2000).split(".");
  assert.equal(code, puzzle.code);
  assert.deepEqual(decodeResult(puzzle, resultCode), result);
  assert.equal(decodeResult(puzzleOf(["cat", "dog", "owl", "fox"]), resultCode), undefined);
  for (let length = 0; length < resultCode.length; length++) {
    assert.equal(decodeResult(puzzle, resultCode.slice(0, length)), undefined);
  }
  for (const text of ["ab12\t1\t111\tBo", "ab12\t1\t111z\tBo", "ab12\t1\t1111\t\u202eBo", "ab12"]) {
    assert.equal(decodeResult(puzzle, encodeText(4, puzzle.id, text)), undefined);
  }
});

Deno.test("the longest result of the longest puzzle still fits a chat", () => {
  for (const [count, clue] of [[30, "A short clue"], [50, "x".repeat(200)]]) {
    const puzzle = puzzleOf(Array(count).fill("refrigerador"), clue);
    const lost = solver("ab12", "n".repeat(23), markOf({ isFound: false, tries: 6 }).repeat(count));
    const guesses = Array(count).fill(Array(6).fill("abcdefghijkl"));
    const value = encodeResult(puzzle, { solver: lost, guesses }, 1700);
    const [code, resultCode] = value.split(".");
    assert.ok(value.length <= 1700);
    assert.equal(referredId(code), count === 50 ? puzzle.id : undefined);
    assert.deepEqual(decodeResult({ id: puzzle.id }, resultCode), { solver: lost });
  }
});

Deno.test("a result with no name, as version 3 has it, is one row however often it comes", () => {
  const puzzle = puzzleOf(["cat", "dog"]);
  const table = newTable();
  const outcomes = ["cot,cat\ndig", "cot,cat\ndig", "cat\ndog"].map((text) =>
    table.addSolver("en", puzzle.id, decodeResult(puzzle, encodeText(3, puzzle.id, text)).solver)
  );
  assert.deepEqual(outcomes, ["new", "known", "new"]);
  const rows = solverRows(table.solversOf("en", puzzle.id), "?", "en");
  assert.deepEqual(rows.map(({ found, tries }) => [found, tries]).sort(), [[1, 3], [2, 2]]);
});

Deno.test("results add up the same in any order, twice, and through a backup", () => {
  const sent = [
    solver("aaaa", "", "000"),
    solver("aaaa", "Zed", "200", 2),
    solver("aaaa", "Ana", "2h0", 3),
    solver("aaaa", "", "2h4", 4),
    solver("bbbb", "Ana", "600"),
    solver("bbbb", "Ana", "130"), // Played again on another device.
  ];
  for (let turn = 0; turn < 50; turn++) {
    const tabs = [new Device().openTab(), new Device().openTab()];
    for (const each of shuffled([...sent, ...sent])) {
      createPuzzleStore(tabs[Math.floor(random() * 2)].store).addSolver("en", "p1", each);
    }
    restore(tabs[0], backupOf(tabs[1]));
    assert.deepEqual(createPuzzleStore(tabs[0].store).solversOf("en", "p1"), [
      solver("aaaa", "Ana", "2h4", 3),
      solver("bbbb", "Ana", "630"),
    ]);
  }
});

Deno.test("a full table refuses a newcomer, and still follows those whom it has", () => {
  const table = newTable();
  for (let number = 0; number < MOST_SOLVERS; number++) {
    table.addSolver("en", "p1", solver(`${1000 + number}`, "Bo", "10"));
  }
  assert.equal(table.addSolver("en", "p1", solver("zzzz", "Cy", "10")), "full");
  assert.equal(table.addSolver("en", "p1", solver("1000", "Bo", "12")), "new");
});

Deno.test("a backup with an invalid puzzle or result is refused, and none is written", () => {
  const tab = new Device().openTab();
  const valid = JSON.parse(backupOf(tab));
  const entryOf = (value) => ["solver:en:p1:aaaa", JSON.stringify(value)];
  const invalid = [
    { puzzles: [["made:abc", "x".repeat(1000)]] },
    { puzzles: [["puzzle:en:abc", "x".repeat(200_000)]] },
    { solvers: [["pref:name", JSON.stringify(solver("aaaa", "Bo", "1"))]] },
    { solvers: [entryOf(solver("bbbb", "Bo", "1"))] },
    { solvers: [entryOf(solver("aaaa", "B\to", "1"))] },
    { solvers: [entryOf(solver("aaaa", "Bo", "1".repeat(51)))] },
  ];
  for (const part of invalid) {
    assert.equal(restore(tab, JSON.stringify({ ...valid, ...part })), "damaged");
  }
  const padded = entryOf({ ...solver("aaaa", "Bo", "1"), padding: "x".repeat(9999) });
  restore(tab, JSON.stringify({ ...valid, solvers: [padded] }));
  assert.deepEqual(JSON.parse(tab.store.get(padded[0])), solver("aaaa", "Bo", "1"));

  tab.store.set("solver:en:p1:cccc", "{");
  assert.equal(restore(new Device().openTab(), backupOf(tab)), 0);
});

Deno.test("the hardest words are those most often missed, and then those with most tries", () => {
  const solvers = [solver("aaaa", "A", "15h20"), solver("bbbb", "B", "26100")];
  assert.deepEqual(hardestFirst(solverRows(solvers, "?", "en"), 5), [
    { index: 2, played: 2, found: 1, average: 3.5 },
    { index: 1, played: 2, found: 2, average: 5.5 },
    { index: 3, played: 1, found: 1, average: 2 },
    { index: 0, played: 2, found: 2, average: 1.5 },
  ]);
});

Deno.test("in a spreadsheet, names and words stay text", () => {
  const risky = ["=1+1", "+47", "-x", "@me", "007", "1/2", "May 5", "TRUE", '"Bo', "'Bo", "＝1"];
  for (const name of risky) {
    const rows = solverRows([solver("aaaa", name, "2h0")], "?", "en");
    assert.equal(asSpreadsheet(rows, [name]), `'${name}\n'${name}\t2\t1\t8\t2\tX\t`);
  }
  assert.equal(asSpreadsheet([], ["Åse O'Neil", "año", "falso"]), "Åse O'Neil\taño\t'falso");
});
