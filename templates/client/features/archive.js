// The archive: a month of a game's past rounds, with the player's results.

import { isInArchive } from "../game/rounds.js";
import { archiveRoute, dailyRoute } from "../game/routes.js";
import { formatDate } from "../platform/date-format.js";
import { formatNumber, t } from "../platform/messages.js";
import { withDate } from "../platform/sentences.js";
import { nextTask } from "../platform/tasks.js";
import { addDays } from "../rules/dates.js";
import { outcomeOf } from "../rules/statistics.js";
import { readHistory } from "../storage/all-saves.js";
import { byDate, legend, pager, weeksOf } from "../ui/calendar.js";
import { hint, openDialog, reopenWhenOutdated, sign } from "../ui/dialog.js";
import { closeDialogs } from "../platform/history.js";
import { h, replace } from "../ui/dom.js";
import { withGameTitle } from "./shared/games.js";

/** @import { App } from "../main.js" */

/** The most characters of a weekday's name that fit a column on a phone, besides a full stop. */
const LONGEST_WEEKDAY = 4;

/** @param {App} app */
export async function openArchive(app) {
  const { controller, list, go } = app;
  const { today, route, round } = controller.state();
  const { dailyGame } = route;
  const rounds = byDate(await readHistory(app, list.id, dailyGame.id));
  const latest = list.dayBefore(addDays(today, 1)) ?? today;
  const months = monthsBetween(list.firstDay, latest);
  await nextTask();
  const table = h("table", { class: "month" });

  /** @param {string} date */
  function day(date) {
    const outcome = outcomeOf(rounds.get(date));
    const isOpen = isInArchive(list, dailyGame, date, today);
    const onclick = () => {
      closeDialogs();
      go(date === today ? dailyRoute(dailyGame) : archiveRoute(dailyGame, date));
    };
    return h("button", {
      class: "day",
      "data-date": date,
      "data-outcome": outcome,
      "aria-current": date === today && "date",
      "aria-label": withDate("day", date, {
        outcome: t(`outcome-${isOpen ? outcome : "closed"}`),
      }),
      disabled: !isOpen,
      onclick,
    }, formatNumber(Number(date.slice(8))));
  }

  /** @param {string} month */
  function showMonth(month) {
    const weeks = weeksOf(month);
    const names = weekdayNames(weeks[0]).map((name) => h("th", { scope: "col" }, name));
    const rows = weeks.map((week) =>
      h("tr", {}, week.map((date) => h("td", {}, date.startsWith(month) && day(date))))
    );
    // Always six weeks, so that the arrows stay under the finger from one month to the next.
    while (rows.length < 6) rows.push(h("tr", { "aria-hidden": "true" }, h("td", {})));
    replace(table, h("thead", {}, h("tr", {}, names)), h("tbody", {}, rows));
  }

  const initial = (route.mode === "archive" ? round.date : latest).slice(0, 7);
  const dialog = openDialog(
    withGameTitle(t("archive"), dailyGame),
    pager("month", months, showMonth, initial),
    table,
    legend(["won", "won-late", "lost", "begun"]),
    hint(t("archive-hint")),
  );
  reopenWhenOutdated(dialog, app, () => openArchive(app));
}

/**
 * The days' short names. If one is too long, as Polish "niedz." is, all are shown as initials.
 * @param {string[]} week
 */
function weekdayNames(week) {
  const names = week.map((date) => formatDate(date, "weekday"));
  if (names.every((name) => name.replace(".", "").length <= LONGEST_WEEKDAY)) return names;
  return week.map((date, index) => sign(formatDate(date, "narrowWeekday"), names[index]));
}

/**
 * The last month is always among them.
 * @param {string} first
 * @param {string} last
 */
function monthsBetween(first, last) {
  const months = [];
  let date = last;
  do {
    const value = date.slice(0, 7);
    months.unshift({ value, label: formatDate(date, "monthYear") });
    date = addDays(`${value}-01`, -1);
  } while (date >= first);
  return months;
}
