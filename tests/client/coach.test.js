// The client's coach gives the reference's reviews, ties included.

/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { costliestHabit, lossesOf } from "../../templates/client/features/coach/habits.js";
import { createLexicon } from "../../templates/client/features/coach/patterns.js";
import { review } from "../../templates/client/features/coach/review.js";
import { WIDTH } from "../../templates/client/features/coach/shortlist.js";
import { createSolver } from "../../templates/client/features/coach/solver.js";
import vectors from "../vectors/coach.json" with { type: "json" };

const { answers, accepted, vulgar } = vectors.list;
const list = {
  tries: 6,
  answers: answers.split(" "),
  accepted: accepted.split(" "),
  vulgar: vulgar.split(" "),
};

Deno.test("the search finds the costs that the reference finds", () => {
  const { answers, accepted } = vectors.crowded;
  const lexicon = createLexicon(answers.split(" "), accepted.split(" "), []);
  const solvers = [false, true].map((hard) => createSolver(lexicon, hard, 6));
  assert.equal(WIDTH, vectors.width);
  for (const { opener, hard, width, cost } of vectors.searches) {
    const { costOf, start } = solvers[Number(hard)];
    assert.equal(costOf(start, lexicon.words.indexOf(opener), width), cost);
  }
});

Deno.test("every round is reviewed as the reference reviews it", () => {
  for (const { review: expected, ...round } of vectors.rounds) {
    assert.deepEqual(review({ ...list, ...round }), expected);
  }
});

Deno.test("rounds worked out from the definitions", () => {
  for (const { turns: expected, ...question } of vectors.fromTheRules) {
    const { turns } = review({ tries: 6, ...question });
    assert.deepEqual(turns, expected.map((facts, index) => ({ ...turns[index], ...facts })));
  }
});

Deno.test("each weak guess counts towards one habit", () => {
  const first = { skill: 90, left: ["crane", "spoon"] };
  const weak = { guess: "slate", skill: 89, reason: "groups", before: 12, bestCouldWin: true };
  const habits = [
    ["repeats", { lesson: "twice", before: 13 }],
    ["exploring", { before: 13 }],
    ["exploring", { lesson: "explore", violation: {} }],
    ["exploring", { violation: {}, bestCouldWin: false }],
    ["clues", { before: 13, violation: {} }],
    ["clues", { lesson: "one-left", violation: {} }],
    ["traps", { lesson: "one-by-one", couldWin: true }],
    ["positions", { couldWin: true }],
    ["long-shots", {}],
    ["long-shots", { lesson: "last-miss", reason: "could-win", before: 13 }],
  ];
  for (const [habit, facts] of habits) {
    assert.deepEqual(lossesOf([first, { ...weak, ...facts }]), { [habit]: 10 });
  }
  assert.deepEqual(lossesOf([weak]), { opener: 10 });
  const doubled = { ...first, left: ["level", "spoon"] };
  assert.deepEqual(lossesOf([doubled, { ...weak, violation: {} }]), { doubles: 10 });
});

Deno.test("the costliest habit is the one that lost most, and not the commonest", () => {
  const rounds = [{ opener: 20 }, { opener: 20, traps: 25 }, { opener: 20, traps: 36 }];
  assert.deepEqual(costliestHabit(rounds), { habit: "traps", rounds: 2, lost: 61 });
  assert.equal(costliestHabit([{}, {}]), undefined);
});
