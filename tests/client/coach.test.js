// The client's coach gives the reference's reviews, ties included.

/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { review } from "../../templates/client/coach/review.js";
import vectors from "../vectors/coach.json" with { type: "json" };

const { answers, accepted, vulgar } = vectors.list;
const list = {
  answers: answers.split(" "),
  accepted: accepted.split(" "),
  vulgar: vulgar.split(" "),
};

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
