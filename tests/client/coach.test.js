// The client's coach gives the reference's reviews, ties included.

/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { createLexicon } from "../../templates/client/coach/patterns.js";
import { review } from "../../templates/client/coach/review.js";
import { WIDTH } from "../../templates/client/coach/shortlist.js";
import { createSolver } from "../../templates/client/coach/solver.js";
import vectors from "../vectors/coach.json" with { type: "json" };

const { answers, accepted, vulgar } = vectors.list;
const list = {
  answers: answers.split(" "),
  accepted: accepted.split(" "),
  vulgar: vulgar.split(" "),
};

Deno.test("the search finds the costs that the reference finds", () => {
  const { answers, accepted } = vectors.crowded;
  const lexicon = createLexicon(answers.split(" "), accepted.split(" "), []);
  const solvers = [false, true].map((hard) => createSolver(lexicon, hard));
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
    const { turns } = review(question);
    assert.deepEqual(turns, expected.map((facts, index) => ({ ...turns[index], ...facts })));
  }
});
