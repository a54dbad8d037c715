import assert from "node:assert/strict";
import { pickWords } from "../../templates/client/features/boards/words.js";
import { DAILY, dailyRoute } from "../../templates/client/game/routes.js";
import { ANSWERS, codeWords, Device, MISSES, smallList, USUAL } from "./world.js";

const TODAY = "2026-06-15";
const TOMORROW = "2026-06-16";

const twoBoards = (wordsByDate) => ({
  ...USUAL,
  id: "boards2",
  boards: 2,
  wordsOn: (_, date) => wordsByDate[date] ?? [],
  pickPractice: (words, random) => pickWords(words, { count: 2, length: 5 }, random),
});

/** A game of one board that has these words on these dates. */
const oneBoard = (wordsByDate) => ({ ...USUAL, wordsOn: (_, date) => wordsByDate[date] ?? [] });

const listOf = (...answers) => smallList({ coded: codeWords(answers, MISSES) });

function practiceWords({ controller, practice, round }, dailyGame, games) {
  return Array.from({ length: 100 }, () => {
    assert.ok(controller.open(practice(dailyGame, { games })));
    return round().answers;
  });
}

Deno.test("practice avoids the words of the nearest days, and the same word twice running", () => {
  const tab = new Device().openTab();
  const words = practiceWords(tab, USUAL).flat();
  const nearby = ["2026-06-14", TODAY, TOMORROW].map(tab.list.wordOn);
  assert.deepEqual([...new Set(words)].sort(), ANSWERS.filter((word) => !nearby.includes(word)));
  assert.ok(words.every((word, index) => word !== words[index - 1]));
});

Deno.test("on any number of boards, practice has no word of any game of today", () => {
  const games = [oneBoard({ [TODAY]: ["level"] }), twoBoards({ [TODAY]: ["brass", "crane"] })];
  for (const dailyGame of games) {
    const rounds = practiceWords(new Device().openTab(), dailyGame, games);
    assert.ok(rounds.every((words) => new Set(words).size === dailyGame.boards));
    const practised = [...new Set(rounds.flat())].sort();
    assert.deepEqual(practised, ["cynic", "slate", "spoon", "those", "train"]);
  }
});

Deno.test("yesterday's words are practised only once their round cannot be won", () => {
  const usual = oneBoard({ [TOMORROW]: ["level"] });
  for (
    const begun of [oneBoard({ [TODAY]: ["brass"] }), twoBoards({ [TODAY]: ["brass", "spoon"] })]
  ) {
    const device = new Device();
    const { controller, guess, practice, round } = device.openTab(listOf("brass", "level"));
    const opensPractice = () => controller.open(practice(usual, { games: [usual, begun] }));
    controller.open(dailyRoute(begun));
    guess("jumpy");
    device.addHours(24);
    assert.equal(opensPractice(), false);

    controller.open(dailyRoute(begun));
    assert.equal(round().date, TODAY);
    controller.giveUp();
    assert.equal(opensPractice(), true);
    assert.deepEqual(round().answers, ["brass"]);
  }
});

Deno.test("a practice round gives way when its word comes to count, stored or on the board", () => {
  const games = [
    oneBoard({ [TODAY]: ["level"] }),
    twoBoards({ [TOMORROW]: ["brass", "spoon"] }),
  ];
  for (const isLeftOnBoard of [true, false]) {
    const device = new Device();
    const { controller, guess, practice, round } = device.openTab(listOf("brass", "level"));
    const lastPractice = practice(games[0], { isNew: false, games });
    controller.open(lastPractice);
    guess("jumpy");
    assert.deepEqual([round().answers, round().guesses], [["brass"], ["jumpy"]]);
    if (!isLeftOnBoard) controller.open(DAILY);
    device.addHours(24);
    if (isLeftOnBoard) controller.tick();
    else controller.open(lastPractice);
    assert.deepEqual([round().answers, round().guesses], [["level"], []]);
  }
});

Deno.test("any other practice round outlasts midnight", () => {
  const device = new Device();
  const { controller, guess, practice, round } = device.openTab();
  controller.open(practice());
  guess("jumpy");
  device.addHours(24);
  controller.tick();
  assert.deepEqual([round().kind, round().guesses], ["practice", ["jumpy"]]);
});
