// Reviews a round away from the page, which stays free to answer the player.

import { review } from "./review.js";
// A worker has no modulepreload. Naming these here fetches them in one round and not in three.
import "../rules/clues.js";
import "../rules/scoring.js";
import "./lessons.js";
import "./patterns.js";
import "./shortlist.js";
import "./solver.js";

onmessage = ({ data }) => postMessage(review(data));
