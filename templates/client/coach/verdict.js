// The sentences that open the report: the best move, the turn that cost most, and why.

import { phrase } from "../messages.js";
import { h } from "../views/dom.js";
import { GOOD_SKILL, TOP_MARK } from "./lessons.js";

/** @import { Turn } from "./review.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @param {Turn[]} turns
 * @param {Wording} wording
 */
export function verdict(turns, { spelled, reasonFor, sayOnce }) {
  const [worst] = [...turns].sort((a, b) => a.skill - b.skill);
  const isFlawless = worst.skill === TOP_MARK;
  const best = bestMove(turns.filter((turn) => isFlawless || turn.skill > worst.skill));
  const praise = best && phrase(best.after ? "coach-best-move" : "coach-best-move-won", {
    word: spelled(best.guess),
    count: best.before,
    after: best.after,
  });
  const isWon = turns.some((turn) => !turn.after);
  const sentences = isFlawless ? [phrase(isWon ? "coach-flawless" : "coach-blameless"), praise] : [
    praise,
    phrase(blameOf(worst), { number: turns.indexOf(worst) + 1, word: spelled(worst.guess) }),
    reasonFor(worst),
  ];
  return h("p", { class: "coach-verdict", "data-coach-summary": true }, sayOnce(...sentences));
}

/**
 * The turn with most skill, of those that ruled something out. Of equals, the one that left the
 * smallest share of the answers. Among one or two answers there is little to choose, so any
 * other fair turn goes before those.
 * @param {Turn[]} turns
 */
function bestMove(turns) {
  const share = (/** @type {Turn} */ turn) => Math.max(turn.after, 1) / turn.before;
  const ranked = turns.filter((turn) => turn.after < turn.before)
    .sort((a, b) => b.skill - a.skill || share(a) - share(b));
  return ranked.find((turn) => turn.before > 2 && turn.skill > TOP_MARK / 2) ?? ranked.at(0);
}

/** @param {Turn} worst */
function blameOf({ skill, after }) {
  if (skill >= GOOD_SKILL) return "coach-worst-slight";
  return after ? "coach-worst" : "coach-worst-won";
}
