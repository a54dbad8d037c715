import assert from "node:assert/strict";
import { reviewBoards } from "../../templates/client/features/boards/review.js";
import { createBoardWords } from "../../templates/client/features/boards/words.js";
import { archiveRoute, dailyRoute } from "../../templates/client/game/routes.js";
import { decodeMove, encodeMove } from "../../templates/client/storage/move-code.js";
import vectors from "../vectors/boards.json" with { type: "json" };
import { backupOf, Device, restore, round, smallList } from "./world.js";

const TWO = {
  id: "boards2",
  address: "boards=2",
  boards: 2,
  tries: () => 7,
  wordsOn: () => ["brass", "crane"],
};

Deno.test("each date's boards have the reference's words", () => {
  for (const { packed, days } of vectors) {
    const { wordsOn } = createBoardWords(packed, smallList(packed).wordOn);
    for (const [date, games] of Object.entries(days)) assert.deepEqual(wordsOn(date), games, date);
  }
});

Deno.test("the review counts what was left, and finds the turn that was missed", () => {
  const listed = ["batch", "hatch", "match", "crane", "crate"];
  const played = round("2026-06-15", ["batch", "hatch", "jumpy", "crane", "match"], {
    answers: ["match", "crane"],
  });
  assert.deepEqual(reviewBoards(played, listed), [
    { answer: "match", left: [2, 1, 1, 1, 0], missed: 3 },
    { answer: "crane", left: [1, 1, 1, 0], missed: 2 },
  ]);
  const flawless = { ...played, guesses: ["batch", "crane", "match"] };
  assert.deepEqual(reviewBoards(flawless, listed).map(({ missed }) => missed), [0, 0]);
});

Deno.test("two boards are kept apart from one, in two tabs, past midnight and in a move", async () => {
  const device = new Device();
  const [one, two] = [device.openTab(), device.openTab()];
  one.guess("jumpy");
  for (const { controller } of [one, two]) controller.open(dailyRoute(TWO));
  one.guess("crane");
  device.addHours(24);
  two.guess("cloth", "brass");
  one.controller.refresh();
  assert.deepEqual(
    two.saves.read("en", "boards2-2026-06-15"),
    round("2026-06-15", ["crane", "cloth", "brass"], {
      gameId: "boards2",
      answers: ["brass", "crane"],
      tries: 7,
      finished: "2026-06-16",
    }),
  );
  assert.deepEqual(two.saves.read("en", "2026-06-15").guesses, ["jumpy"]);
  device.addHours(1);
  two.controller.refresh();
  assert.deepEqual([two.round().date, two.round().answers.length], ["2026-06-16", 2]);

  const other = new Device().openTab();
  assert.equal(restore(other, (await decodeMove(await encodeMove(backupOf(one)))).backup), 2);
  assert.equal(backupOf(other), backupOf(one));
});

Deno.test("hard mode asks for the clues of one unsolved board, and not of every board", () => {
  const { controller, guess } = new Device().openTab();
  controller.setHard(true);
  controller.open(dailyRoute({ ...TWO, wordsOn: () => ["spoon", "crane"] }));
  guess("sassy"); // The first board now needs S first, and the second needs an A.
  assert.equal(guess("jumpy").is, "hard-mode", "It ignores both boards.");
  assert.equal(guess("candy").is, "played", "It respects the second board alone.");
  assert.equal(guess("spoon").is, "played", "It respects the first board alone.");
  const lacksN = { is: "hard-mode", violation: { rule: "at-least", letter: "n", number: 1 } };
  assert.deepEqual(guess("slate"), lacksN, "The reason comes from the board that is left.");
});

Deno.test("the archive is closed on a date when any one board has a banned word", () => {
  const words = ["brass", "crane"];
  for (const banned of [[], ["brass"], ["crane"]]) {
    const { controller } = new Device().openTab(smallList({ banned }));
    const isOpened = controller.open(archiveRoute({ ...TWO, wordsOn: () => words }, "2026-06-01"));
    assert.equal(isOpened, banned.length === 0, `Banned: ${banned}`);
    assert.equal(controller.state().round.date, isOpened ? "2026-06-01" : "2026-06-15");
  }
});
