// Lets Python read the client's reports: a list and its rounds come in as JSON, and all that each
// report says goes out, one round to a line.

/// <reference lib="deno.ns" />
import { lossesOf } from "../../templates/client/features/coach/habits.js";
import { review } from "../../templates/client/features/coach/review.js";
import * as sentences from "../../templates/client/features/coach/sentences.js";

const { list, rounds } = await new Response(Deno.stdin.readable).json();
for (const round of rounds) {
  const found = review({ tries: 6, ...list, ...round });
  const cards = found.turns.map((turn, index, turns) => ({
    count: sentences.countOf(turn),
    lesson: sentences.lessonOn(turn),
    bars: turn.before > 1 ? sentences.barsOf(turn) : [],
    habits: Object.keys(lossesOf([...turns.slice(0, index).map(asFaultless), turn])),
  }));
  const verdict = found.turns.length ? sentences.verdictOn(found.turns) : [];
  const coachResult = sentences.coachResult(found, round.answer);
  console.log(JSON.stringify({ ...found, verdict, cards, coachResult }));
}

function asFaultless(turn) {
  return { ...turn, skill: 99 };
}
