// The archive: a month of past puzzles, with the player's results.

import { withDate } from "../dated-message.js";
import { formatDate, formatNumber, t } from "../messages.js";
import { nextTask } from "../next-task.js";
import { isInArchive } from "../rounds.js";
import { addDays } from "../rules/dates.js";
import { outcomeOf } from "../rules/statistics.js";
import { allRounds } from "../storage/all-rounds.js";
import { byDate, legend, pager, weeksOf } from "../views/calendar.js";
import { h, replace } from "../views/dom.js";
import { closeDialogs, hint, openDialog } from "./dialog.js";
import { reopenOnNews } from "./refresh-while-open.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export async function open(app) {
  const { game, list, go } = app;
  const { today, route } = game.state();
  const rounds = byDate(await allRounds(app, list.id));
  const months = monthsBetween(list.firstDay, today);
  await nextTask();
  const table = h("table", { class: "month" });

  /** @param {string} date */
  function day(date) {
    const outcome = outcomeOf(rounds.get(date));
    const isOpen = isInArchive(list, date, today);
    const onclick = () => {
      closeDialogs();
      if (date === today) game.moveOn();
      go(date === today ? { mode: "daily" } : { mode: "archive", date });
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
    const names = weeks[0].map((date) =>
      h("th", { scope: "col" }, formatDate(date, { weekday: "short" }))
    );
    const rows = weeks.map((week) =>
      h("tr", {}, week.map((date) => h("td", {}, date.startsWith(month) && day(date))))
    );
    // Always six weeks, so that the arrows stay under the finger from one month to the next.
    while (rows.length < 6) rows.push(h("tr", { "aria-hidden": "true" }, h("td", {})));
    replace(table, h("thead", {}, h("tr", {}, names)), h("tbody", {}, rows));
  }

  const initial = (route.mode === "archive" ? route.date : today).slice(0, 7);
  const dialog = openDialog(
    t("archive"),
    pager("month", months, showMonth, initial),
    table,
    legend(["won", "won-late", "lost", "begun"]),
    hint(t("archive-hint")),
  );
  reopenOnNews(dialog, app, () => open(app));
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
    months.unshift({ value, label: formatDate(date, { month: "long", year: "numeric" }) });
    date = addDays(`${value}-01`, -1);
  } while (date >= first);
  return months;
}
