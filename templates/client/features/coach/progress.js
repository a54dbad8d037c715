// The coach's part of the statistics: skill in the latest daily rounds, and the costliest habit.

import { config } from "../../platform/config.js";
import { loadTexts } from "../../platform/loading.js";
import { formatDate } from "../../platform/date-format.js";
import { formatNumber, t } from "../../platform/messages.js";
import { nextTask } from "../../platform/tasks.js";
import { hash } from "../../rules/hash.js";
import { modeOf } from "../../rules/modes.js";
import { isOver, keyPrefixOf } from "../../rules/round.js";
import { hint } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { svg } from "../../ui/icons.js";
import { pageAddress } from "../../ui/page-address.js";
import { canReview, withCoach } from "./ask.js";
import { costliestHabit, HABITS, lossesOf } from "./habits.js";
import { TOP_MARK } from "./lessons.js";
import { showWhenDone } from "./waiting.js";

/** @import { App } from "../../main.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { Losses } from "./habits.js" */

/** @typedef {{skill: number, losses: Losses}} Marks */
/** @typedef {Marks & {date: string}} MarkedRound */

const MOST_ROUNDS = 30;

/** The chart has room for at least this many bars, so that a single one does not fill its width. */
const FEWEST_BARS = 10;

/**
 * Fills a hidden section and shows it, unless there is no daily round to go by.
 * @param {App} app
 * @param {HTMLElement} container
 * @param {Round[]} saved The list's rounds of one game, up to today.
 */
export async function showProgress(app, container, saved) {
  await nextTask(); // The dialog shows first.
  const rounds = saved
    .filter((round) => modeOf(round).isCounted)
    .filter((round) => isOver(round) && !round.gaveUp && canReview(round, app.list))
    .sort((a, b) => a.date < b.date ? -1 : 1)
    .slice(-MOST_ROUNDS);
  if (!rounds.length) return;
  fill(container, { class: "coach-progress", hidden: false }, h("h3", {}, t("progress-title")));
  await showWhenDone({
    container,
    work: () =>
      Promise.all([
        markAll(rounds, app, () => container.isConnected),
        loadTexts(),
      ]),
    view: ([marked, { strategyAnchors }]) => ({
      content: marked.length ? [chartOf(marked), habitOf(marked, strategyAnchors)] : [],
    }),
  });
}

/**
 * Returns each round's marks, from the cache if they are there, or else from the worker.
 * @param {Round[]} rounds
 * @param {App} app
 * @param {() => boolean} isWanted False once the dialog has closed.
 * @returns {Promise<MarkedRound[]>}
 */
async function markAll(rounds, { list, store }, isWanted) {
  const key = `cache:progress:${keyPrefixOf(rounds[0].gameId)}${list.id}`;
  // These files have hashes in their names, so a change of the coach's code or of the list gives
  // every round a new id, and its marks are worked out again.
  const version = hash([config.files.coach, config.files.details, list.answers].join());
  const roundIds = rounds.map(({ answers, guesses, hard, tries }) =>
    hash([version, answers, hard, tries, guesses].join()).toString(36)
  );
  const cached = readCache(store.get(key));
  const known = Object.fromEntries(roundIds.map((roundId) => [roundId, cached.get(roundId)]));
  if (roundIds.some((roundId) => !known[roundId])) {
    await withCoach(list, async (review) => {
      for (const [index, roundId] of roundIds.entries()) {
        if (known[roundId]) continue;
        const { skill, turns } = await review(rounds[index]);
        // The player may have erased their data since, and then nothing must be written.
        if (!isWanted()) return;
        known[roundId] = { skill, losses: lossesOf(turns) };
        store.set(key, JSON.stringify(known));
      }
    });
  }
  return rounds.flatMap(({ date }, index) => {
    const marks = known[roundIds[index]];
    return marks ? { date, ...marks } : [];
  });
}

/**
 * The cached marks by round id. Damaged ones are left out, and so are worked out again.
 * @param {string | null} text
 * @returns {Map<string, Marks>}
 */
function readCache(text) {
  const isCount = (/** @type {number} */ value) => Number.isInteger(value) && value >= 0;
  const isValid = (/** @type {Marks} */ { skill, losses }) =>
    skill <= TOP_MARK && [skill, ...Object.values(losses)].every(isCount);
  try {
    return new Map(Object.entries(JSON.parse(text ?? "{}")).filter(([, marks]) => isValid(marks)));
  } catch {
    return new Map();
  }
}

/** @param {MarkedRound[]} marked */
function chartOf(marked) {
  const width = 100 / Math.max(marked.length, FEWEST_BARS);
  const bars = marked.map(({ skill }, index) => {
    const height = Math.max(100 * skill / TOP_MARK, 2);
    const size = { width: `${0.75 * width}%`, height: `${height}%`, rx: 2 };
    return svg("rect", { x: `${index * width}%`, y: `${100 - height}%`, ...size });
  });
  /** @type {(date: string, key?: string) => string} */
  const day = (date, key) => formatDate(date, "dayMonth", key);
  const ends = new Set([marked[0], marked[marked.length - 1]].map(({ date }) => day(date)));
  const skill = Math.round(marked.reduce((sum, round) => sum + round.skill, 0) / marked.length);
  return [
    h("p", {}, t("progress-average", { count: marked.length, skill })),
    h(
      "div",
      { class: "coach-chart", "aria-hidden": "true" },
      h("div", {}, [TOP_MARK, 0].map((mark) => h("span", {}, formatNumber(mark)))),
      svg("svg", {}, bars),
      h(
        "p",
        { class: marked.length >= FEWEST_BARS && "coach-spread" },
        [...ends].map((text) => h("span", {}, text)),
      ),
    ),
    h(
      "ol",
      { class: "spoken" },
      marked.map(({ date, skill }) =>
        h("li", {}, t("progress-game", { date: day(date, "progress-game"), skill }))
      ),
    ),
  ];
}

/**
 * @param {MarkedRound[]} marked
 * @param {Record<string, string> | null} anchors By topic. Null on a site with no strategy page.
 */
function habitOf(marked, anchors) {
  const worst = costliestHabit(marked.map((game) => game.losses));
  if (!worst) return hint(t("progress-no-habit"));
  const anchor = anchors?.[HABITS[worst.habit]];
  const href = pageAddress("strategy") + (anchor ? `#${anchor}` : "");
  return h(
    "div",
    { class: "coach-lesson" },
    h("b", {}, t("progress-habit")),
    h("p", {}, t(`habit-${worst.habit}`), " ", t("progress-habit-games", { count: worst.rounds })),
    anchors && h("a", { href }, t("progress-advice")),
  );
}
