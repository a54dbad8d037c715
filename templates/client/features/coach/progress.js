// The coach's part of the statistics: skill in the latest daily games, and the costliest habit.

import { config } from "../../platform/config.js";
import { loadTexts } from "../../platform/loading.js";
import { formatDate, formatNumber, t } from "../../platform/messages.js";
import { nextTask } from "../../platform/tasks.js";
import { hash } from "../../rules/hash.js";
import { modeOf } from "../../rules/modes.js";
import { isOver } from "../../rules/round.js";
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
/** @typedef {Marks & {date: string}} Game */

const MOST_GAMES = 30;

/** The chart has room for at least this many games, so that a single bar is not a wall. */
const FEWEST_BARS = 10;

/**
 * Fills a hidden section and shows it, unless there is no daily game to go by.
 * @param {App} app
 * @param {HTMLElement} place
 * @param {Round[]} saved The list's games up to today.
 */
export async function showProgress(app, place, saved) {
  await nextTask(); // The dialog shows first.
  const rounds = saved
    .filter((round) => modeOf(round).counts)
    .filter((round) => isOver(round) && !round.gaveUp && canReview(round, app.list))
    .sort((a, b) => a.date < b.date ? -1 : 1)
    .slice(-MOST_GAMES);
  if (!rounds.length) return;
  fill(place, { class: "coach-progress", hidden: false }, h("h3", {}, t("progress-title")));
  await showWhenDone({
    place,
    waiting: "progress-working",
    work: () =>
      Promise.all([
        markAll(rounds, app, () => place.isConnected),
        loadTexts(),
      ]),
    view: ([games, { strategyAnchors }]) => ({
      content: games.length ? [chartOf(games), habitOf(games, strategyAnchors)] : [],
    }),
  });
}

/**
 * Returns each round's marks, from the cache if they are there, or else from the worker.
 * @param {Round[]} rounds
 * @param {App} app
 * @param {() => boolean} isWanted False once the dialog has closed.
 * @returns {Promise<Game[]>}
 */
async function markAll(rounds, { list, store }, isWanted) {
  const key = `cache:progress:${list.id}`;
  // This changes with any change of the words or the code, and so do the names.
  const version = hash([config.files.coach, config.files.details, list.answers].join());
  const names = rounds.map(({ answers, guesses, hard, tries }) =>
    hash([version, answers, hard, tries, guesses].join()).toString(36)
  );
  const cached = readCache(store.get(key));
  const known = Object.fromEntries(names.map((name) => [name, cached.get(name)]));
  if (names.some((name) => !known[name])) {
    await withCoach(list, async (review) => {
      for (const [index, name] of names.entries()) {
        if (known[name]) continue;
        const { skill, turns } = await review(rounds[index]);
        // The player may have erased their data since, and then nothing must be written.
        if (!isWanted()) return;
        known[name] = { skill, losses: lossesOf(turns) };
        store.set(key, JSON.stringify(known));
      }
    });
  }
  return rounds.flatMap(({ date }, index) => {
    const marks = known[names[index]];
    return marks ? { date, ...marks } : [];
  });
}

/**
 * Whatever is damaged is left out, and so worked out again.
 * @param {string | null} text
 * @returns {Map<string, Marks>}
 */
function readCache(text) {
  const isSound = (/** @type {Marks} */ { skill, losses }) =>
    skill <= TOP_MARK && [skill, ...Object.values(losses)].every((n) => n === n >>> 0);
  try {
    return new Map(Object.entries(JSON.parse(text ?? "{}")).filter(([, marks]) => isSound(marks)));
  } catch {
    return new Map();
  }
}

/** @param {Game[]} games */
function chartOf(games) {
  const width = 100 / Math.max(games.length, FEWEST_BARS);
  const bars = games.map(({ skill }, index) => {
    const height = Math.max(100 * skill / TOP_MARK, 2);
    const size = { width: `${0.75 * width}%`, height: `${height}%`, rx: 2 };
    return svg("rect", { x: `${index * width}%`, y: `${100 - height}%`, ...size });
  });
  /** @type {(date: string, key?: string) => string} */
  const day = (date, key) => formatDate(date, { day: "numeric", month: "short" }, key);
  const ends = new Set([games[0], games[games.length - 1]].map(({ date }) => day(date)));
  const skill = Math.round(games.reduce((sum, game) => sum + game.skill, 0) / games.length);
  return [
    h("p", {}, t("progress-average", { count: games.length, skill })),
    h(
      "div",
      { class: "coach-chart", "aria-hidden": "true" },
      h("div", {}, [TOP_MARK, 0].map((mark) => h("span", {}, formatNumber(mark)))),
      svg("svg", {}, bars),
      h(
        "p",
        { class: games.length >= FEWEST_BARS && "coach-spread" },
        [...ends].map((text) => h("span", {}, text)),
      ),
    ),
    h(
      "ol",
      { class: "spoken" },
      games.map(({ date, skill }) =>
        h("li", {}, t("progress-game", { date: day(date, "progress-game"), skill }))
      ),
    ),
  ];
}

/**
 * @param {Game[]} games
 * @param {Record<string, string> | null} anchors By topic. Null on a site with no strategy page.
 */
function habitOf(games, anchors) {
  const worst = costliestHabit(games.map((game) => game.losses));
  if (!worst) return hint(t("progress-no-habit"));
  const anchor = anchors?.[HABITS[worst.habit]];
  const href = pageAddress("strategy") + (anchor ? `#${anchor}` : "");
  return h(
    "div",
    { class: "coach-lesson", "data-coach-habit": worst.habit },
    h("b", {}, t("progress-habit")),
    h("p", {}, t(`habit-${worst.habit}`), " ", t("progress-habit-games", { count: worst.rounds })),
    anchors && h("a", { href }, t("progress-advice")),
  );
}
