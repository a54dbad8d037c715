// The coach's report on the round just finished.

import { config } from "../../platform/config.js";
import { phrase, t } from "../../platform/messages.js";
import { isOver } from "../../rules/round.js";
import { plain } from "../../rules/word.js";
import { actions, button, hint, openDialog, section } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { scoredRow } from "../../ui/letters.js";
import { send } from "../share/send.js";
import { resultAsGrid } from "../share/texts.js";
import { withCoach } from "./ask.js";
import { GOOD_SKILL, TOP_MARK } from "./lessons.js";
import { mark } from "./pictures.js";
import { turnView } from "./turn.js";
import { showWhenDone } from "./waiting.js";
import { createWording } from "./wording.js";

/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { Review, Turn } from "./review.js" */
/** @import { Wording } from "./wording.js" */

/** @param {App} app */
export async function openReport(app) {
  const { round } = app.game.state();
  if (!isOver(round) || !round.guesses.length) return;
  const place = h("div", { class: "coach" });
  openDialog(t("coach-title"), place);
  await showWhenDone({
    place,
    waiting: "coach-working",
    work: () => withCoach(app.list, async (ask, data) => ({ review: await ask(round), data })),
    view({ review, data }) {
      const marks = t("coach-marks", { skill: review.skill, luck: review.luck });
      const result = resultAsGrid(app, round, marks);
      const share = button(t("coach-share"), () => send(result), true);
      return { content: [report(review, round, data), actions(share)], spoken: marks };
    },
  });
}

/**
 * @param {Review} review
 * @param {Round} round
 * @param {Details} data
 */
function report(
  { turns, skill, luck, own, listed, advice },
  { answers: [answer], hard, kind },
  data,
) {
  const wording = createWording(data);
  return [
    verdict(turns, wording),
    h(
      "div",
      { class: "coach-marks coach-summary" },
      mark("skill", skill, hint(t("coach-skill-help"))),
      mark("luck", luck, hint(t("coach-luck-help"))),
    ),
    config.list.isThemed && hint(t("coach-themed")),
    hard && hint(t("coach-hard")),
    kind === "challenge" ? hint(t("coach-challenge")) : !listed && hint(t("coach-unlisted")),
    ...turns.map((turn, index) => turnView(turn, index, answer, wording)),
    // Only a round that was given up could have gone on.
    advice && wording.maySuggest(advice.guess) && h(
      "p",
      { class: "coach-lesson" },
      phrase("coach-gave-up", { count: advice.count, word: wording.advised(advice.guess) }),
    ),
    wording.maySuggest(answer) && ownRound(own, answer),
  ];
}

/**
 * @param {string[]} guesses
 * @param {string} answer
 */
function ownRound(guesses, answer) {
  const key = guesses.includes(answer) ? "coach-own-won" : "coach-own-lost";
  const rows = guesses.map((guess) =>
    fill(scoredRow(guess, answer), { "data-coach-word": plain(guess) })
  );
  return section(
    t("coach-own"),
    h(
      "div",
      { class: "coach-own" },
      h("div", {}, rows),
      h("p", {}, t(key, { count: guesses.length })),
    ),
    hint(t("coach-familiar")),
  );
}

/**
 * The sentences that open the report: the best move, the turn that cost most, and why.
 * @param {Turn[]} turns
 * @param {Wording} wording
 */
function verdict(turns, { spelled, reasonFor, sayOnce }) {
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
