// Reviews a round away from the page, which stays free to answer the player.

import { lengthOf } from "../rules/tiles.js";
import { review } from "./review.js";
// A worker has no modulepreload. Naming these here fetches them in one round and not in three.
import "../rules/clues.js";
import "../rules/scoring.js";
import "./lessons.js";
import "./letter-shares.js";
import "./patterns.js";
import "./shortlist.js";
import "./solver.js";

onmessage = async ({ data }) => {
  try {
    const long = lengthOf(data.answer) > 5 ? await import("./long-words.js") : undefined;
    postMessage(review(data, long?.longPatterns));
  } catch (error) {
    reportError(error); // The page hears of this, but not of a rejected promise.
  }
};
