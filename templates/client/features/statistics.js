// Statistics for one game in this word list: four figures, the tries as a chart, and the year.

import { config, isLeftOut } from "../platform/config.js";
import { formatDate } from "../platform/date-format.js";
import { formatNumber, t } from "../platform/messages.js";
import { nextTask } from "../platform/tasks.js";
import { USUAL_GAME_ID } from "../rules/round.js";
import { outcomeOf, statistics } from "../rules/statistics.js";
import { readHistory } from "../storage/all-saves.js";
import { byDate, legend, pager, weeksOf } from "../ui/calendar.js";
import { hint, openDialog, reopenWhenOutdated, section } from "../ui/dialog.js";
import { h, replace } from "../ui/dom.js";
import { svg } from "../ui/icons.js";
import { contributions } from "./shared/feature.js";
import { withGameTitle } from "./shared/games.js";
import { otherLists } from "./shared/other-lists.js";

/** @import { App } from "../main.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { WordList } from "../rules/word-list.js" */

/**
 * Years of saves take a while, so reading, counting and showing them are three tasks.
 * @param {App} app
 */
export async function openStats(app) {
  const { controller, list } = app;
  const { today, route } = controller.state();
  const { dailyGame } = route;
  const rounds = await readHistory(app, list.id, dailyGame.id);
  await nextTask();
  const days = byDate(rounds);
  const { played, won, streak, bestStreak, tries } = statistics(rounds, today, {
    ...list,
    tries: dailyGame.tries(list),
  });
  const todays = days.get(today);
  await nextTask();
  const links = dailyGame.id === USUAL_GAME_ID && await otherLists(app, today);
  const calendar = yearCalendar(days, today, list);
  await nextTask();
  const todaysTries = outcomeOf(todays) === "won" ? todays?.guesses.length : 0;
  // No round is won in fewer tries than it has boards.
  const bars = triesBars(tries, todaysTries).slice(dailyGame.boards - 1);

  const dialog = openDialog(
    withGameTitle(t("stats"), dailyGame),
    hint(t("stats-hint", { list: config.list.name })),
    h(
      "dl",
      { class: "figures" },
      figure("played", formatNumber(played, { useGrouping: false })),
      figure("won", formatNumber(winRate(won, played) / 100, { style: "percent" })),
      figure("streak", formatNumber(streak, { useGrouping: false })),
      figure("best-streak", formatNumber(bestStreak, { useGrouping: false })),
    ),
    links,
    section(t("stats-tries"), h("ol", { class: "tries" }, bars)),
    contributions(app, (feature) => feature.statisticsSection?.(app, rounds)),
    section(t("stats-year"), calendar),
    contributions(app, (feature) => feature.statisticsFooter?.(app)),
  );
  reopenWhenOutdated(dialog, app, () => openStats(app));
}

/**
 * In whole per cent. It is 100 only if every game was won, and 0 only if none was.
 * @param {number} won
 * @param {number} played
 */
function winRate(won, played) {
  return won && Math.max(1, Math.min(Math.round(100 * won / played), won < played ? 99 : 100));
}

/**
 * @param {string} name
 * @param {string} value
 */
function figure(name, value) {
  return h("div", {}, h("dt", {}, t(`stat-${name}`)), h("dd", { "data-stat": name }, value));
}

/**
 * @param {number[]} tries
 * @param {number} [todays] How many tries today's win took.
 */
function triesBars(tries, todays) {
  const most = Math.max(1, ...tries);
  return tries.map((wins, index) =>
    h(
      "li",
      { class: index + 1 === todays && "latest" },
      h("span", { class: "spoken" }, t("tries-bar", { count: index + 1, wins })),
      h("span", { "aria-hidden": "true" }, formatNumber(index + 1)),
      svg(
        "svg",
        { "aria-hidden": "true" },
        svg("rect", { width: `${100 * wins / most}%`, height: "100%", rx: 4 }),
      ),
      h("b", { "aria-hidden": "true" }, formatNumber(wins)),
    )
  );
}

/**
 * @param {Map<string, Round>} days
 * @param {string} today
 * @param {WordList} list
 */
function yearCalendar(days, today, list) {
  const years = [...new Set([today, ...days.keys()].map((date) => date.slice(0, 4)))].sort();
  const isOpen = (/** @type {string} */ date) => date <= today && list.numberOf(date) > 0;
  const grid = h("div", { class: "year" });
  /** @param {string} year */
  function showYear(year) {
    const months = Array.from(
      { length: 12 },
      (_, index) => `${year}-${`${index + 1}`.padStart(2, "0")}`,
    );
    replace(grid, months.map((month) => smallMonth(month, days, isOpen)));
  }
  const options = years.map((value) => ({ value, label: formatDate(value, "year") }));
  const key = isLeftOut("archive") ? legend(["won", "lost"]) : legend(["won", "won-late", "lost"]);
  return [pager("year", options, showYear), grid, key];
}

/**
 * @param {string} month
 * @param {Map<string, Round>} days
 * @param {(date: string) => boolean} isOpen Whether a date has had a word.
 */
function smallMonth(month, days, isOpen) {
  const dates = weeksOf(month).flat();
  const outcomes = dates.map((date) => date.startsWith(month) && outcomeOf(days.get(date)));
  const count = (/** @type {string} */ wanted) =>
    outcomes.filter((outcome) => outcome === wanted).length;
  const summary = {
    month: formatDate(month, "month", "month-summary"),
    won: count("won"),
    lost: count("lost"),
  };
  return h(
    "div",
    { role: "img", "aria-label": t("month-summary", summary) },
    h("b", {}, formatDate(month, "shortMonth")),
    outcomes.map((outcome, index) =>
      h("span", {
        class: outcome === "unplayed" && !isOpen(dates[index]) ? "day future" : outcome && "day",
        "data-outcome": outcome,
      })
    ),
  );
}
