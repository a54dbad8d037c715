// The codes in links come back whole, and damaged or forged ones are refused without a fault.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { decodeWeek, encodeWeek } from "../../templates/client/features/friends/code.js";
import { ranked, resultsIn } from "../../templates/client/features/friends/table.js";
import {
  decodePuzzle,
  makePuzzle,
} from "../../templates/client/features/challenge/puzzles/code.js";
import { addDays } from "../../templates/client/rules/dates.js";
import { encodeText, oneLine, toBase64 } from "../../templates/client/rules/link-code.js";
import { fitName } from "../../templates/client/rules/name.js";
import { readBackup } from "../../templates/client/storage/backup.js";
import { createFriends } from "../../templates/client/storage/friends.js";
import { decodeMove, encodeMove } from "../../templates/client/storage/move-code.js";
import shapes from "../vectors/shapes.json" with { type: "json" };
import { backupOf, Device, restore, round, seededRandom } from "./world.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const ALPHABET = { letters: LETTERS, folding: { "é": "e" }, longTiles: [] };
const TILES = [...LETTERS];

const random = seededRandom("links");
const below = (limit) => Math.floor(random() * limit);
const pick = (items) => items[below(items.length)];
const textOf = (characters, length) => Array.from({ length }, () => pick([...characters])).join("");
const anyText = (most) => textOf('ab ,:\t\n"<>&#.-éж😀\u202e\0/{}|1', below(most));

/** The code cut short, with a character changed, and with one more. */
function damaged(code) {
  const at = below(code.length);
  const other = code[at] === "A" ? "B" : "A";
  return [
    code.slice(0, at),
    code.slice(0, at) + other + code.slice(at + 1),
    `${code}A`,
    `${code}%`,
  ];
}

const puzzleOf = (lines, more) =>
  makePuzzle({ rows: lines.map((line) => line.split("\t").map(oneLine)), ...more }, "en", ALPHABET);

Deno.test("random puzzles", async () => {
  for (let turn = 0; turn < 200; turn++) {
    const lines = Array.from(
      { length: 1 + below(6) },
      () => `${textOf("abéж𐐨", 3 + below(10))}\t${oneLine(anyText(30))}`,
    );
    const puzzle = puzzleOf(lines, {
      title: pick(["", "<b>Ω"]),
      start: pick(["", "2027-01-11"]),
    });
    assert.deepEqual(await decodePuzzle(puzzle.code, "en", ALPHABET), puzzle);
    assert.equal(await decodePuzzle(puzzle.code, "fr", ALPHABET), undefined);
    for (const code of damaged(puzzle.code)) {
      assert.equal(await decodePuzzle(code, "en", ALPHABET), undefined);
    }

    const forged = decodePuzzle(
      encodeText(3, "en", `${anyText(9)}\t\ncat\t${anyText(9)}`),
      "en",
      ALPHABET,
    );
    assert.doesNotMatch(JSON.stringify(forged ?? ""), /\u202e|\\u0000/);
  }
});

Deno.test("random weeks fit in 100 characters with the guesses of a usual round", () => {
  for (let turn = 0; turn < 500; turn++) {
    const week = {
      id: textOf("az09", 4),
      name: fitName(`A${anyText(60)}`),
      date: addDays("2026-01-01", below(9000)),
      results: Array.from({ length: 7 }, () => below(12)),
      misses: [...textOf(LETTERS, 5 * below(7))],
    };
    const code = encodeWeek(week, "s:en", TILES);
    assert.ok(`#f=${code}`.length <= 100);
    assert.deepEqual(decodeWeek(code, "s:en", TILES), week);
    for (const other of damaged(code)) assert.equal(decodeWeek(other, "s:en", TILES), undefined);

    const long = encodeWeek({ ...week, misses: [...textOf(LETTERS, 120)] }, "s:en", TILES);
    assert.deepEqual(decodeWeek(long, "s:en", TILES), { ...week, misses: undefined });
    const forged = decodeWeek(encodeText(3, "s:en", `abcd1000000000${anyText(30)}`), "s:en", TILES);
    assert.doesNotMatch(forged?.name ?? "", /[\u202e\0\t]/);
  }
});

Deno.test("the table counts a lost or unknown day as one more try than a round has", () => {
  const player = (name, ...weeks) => ({ name, results: resultsIn(weeks) });
  const rows = ranked(
    [
      player("Cy", { date: "2026-06-15", results: [1, 1, 1, 1, 1, 11, 6] }),
      player("Bo", { date: "2026-06-14", results: [0, 0, 0, 0, 0, 0, 3] }, {
        date: "2026-06-21",
        results: [4, 0, 0, 0, 0, 0, 1],
      }),
      player("Al", { date: "2026-06-14", results: [1, 1, 1, 1, 1, 1, 6] }),
    ],
    ["2026-06-14", "2026-06-15"],
    6,
  );
  assert.deepEqual(rows.map(({ rank, name, total }) => `${rank} ${name} ${total}`), [
    "1 Bo 7",
    "2 Al 13",
    "2 Cy 13",
  ]);
});

Deno.test("a history of every shape, with friends and a name, moves whole", async () => {
  const tab = new Device().openTab();
  for (const [index, { answer, guesses, tries }] of shapes.random.entries()) {
    const date = addDays("2026-01-01", 2 * index + below(2));
    const played = pick([guesses, guesses.slice(1), [...guesses.slice(1), answer]]);
    const gaveUp = played.length < tries && !played.includes(answer) && random() < 0.5;
    const isOver = gaveUp || played.length === tries || played.includes(answer);
    const kind = pick([{}, { kind: "archive" }, { kind: "challenge" }, {
      kind: "puzzle",
      puzzle: `x-${index}`,
    }]);
    const finished = isOver ? addDays(date, below(3)) : null;
    tab.saves.put(
      round(date, played, {
        answers: [answer],
        tries,
        gaveUp,
        finished,
        hard: random() < 0.5,
        ...kind,
      }),
    );
  }
  tab.prefs.set("name", "Åse");
  tab.store.set("made:abc", "yes");
  tab.store.set("puzzle:en:abc", "3code.3result");
  createFriends(tab.store).add("ab12", { alias: "Bo", shared: ["en 2026-06-15 3code"] });
  assert.equal(tab.saved().length, shapes.random.length);

  const code = await encodeMove(backupOf(tab));
  const other = new Device().openTab();
  restore(other, (await decodeMove(code)).backup);
  assert.equal(backupOf(other), backupOf(tab));
  assert.equal(other.store.get("puzzle:en:abc"), "3code.3result");
  for (let turn = 0; turn < 30; turn++) {
    for (const cut of damaged(code).slice(0, 2)) {
      assert.deepEqual(await decodeMove(cut), { fault: "damaged" });
    }
  }
});

Deno.test("a player who gave their name on the new phone first stays one player", () => {
  const [old, same, other] = [["Åse", "aaaa"], ["Åse", "bbbb"], ["Bo", "cccc"]].map(
    ([name, id]) => {
      const tab = new Device().openTab();
      tab.prefs.set("name", name);
      tab.prefs.set("friend-id", id);
      return tab;
    },
  );
  createFriends(same.store).add("aaaa", { alias: "", shared: ["en 2026-06-15 3code"] });
  createFriends(old.store).add("bbbb", { alias: "", shared: ["en 2026-06-15 3code"] });
  for (const tab of [same, other]) restore(tab, backupOf(old));
  assert.deepEqual([same, other].map(({ prefs }) => prefs.get("friend-id")), ["aaaa", "cccc"]);
  assert.equal(same.prefs.get("former-id"), "bbbb");
  assert.deepEqual(createFriends(same.store).all(), []);
});

Deno.test("a forged history is refused", async () => {
  const forge = (text) => decodeMove(`3${toBase64(deflateSync(text))}`);
  const head = '{"format":"ordspill-backup","v":1,"site":"test","aside":[]}\n';
  const facts =
    '{"list":"en","kind":"daily","tries":6,"hard":false,"gaveUp":false,"gap":1,"took":0,"length":5}\n';
  assert.equal(readBackup((await forge(`${head + facts}crane`)).backup, "test").rounds.length, 1);
  for (const text of ["a".repeat(2e7), head + facts + "crane\n".repeat(1e5)]) {
    assert.deepEqual(await forge(text), { fault: "too-large" });
  }
  for (let turn = 0; turn < 200; turn++) {
    const { fault, backup } = await forge(pick(["", head, head + facts]) + `<${anyText(30)}`);
    assert.equal(fault ?? readBackup(backup, "test"), "damaged");
  }
});
