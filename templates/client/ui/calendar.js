// What the archive's month and the statistics' year have in common.

import { config } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { addDays } from "../rules/dates.js";
import { isDated } from "../rules/round.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Round } from "../rules/round.js" */
/** @import { Outcome } from "../rules/statistics.js" */

/** Monday is 1 and Sunday 7. Browsers differ in how, and whether, they tell. */
function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(config.language));
  return Number((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1);
}

/**
 * The whole weeks that cover a month, so with some dates of its neighbours.
 * @param {string} month YYYY-MM
 */
export function weeksOf(month) {
  const first = `${month}-01`;
  let start = addDays(first, -((new Date(first).getUTCDay() + 7 - firstWeekday()) % 7));
  const weeks = [];
  for (; start.slice(0, 7) <= month; start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)));
  }
  return weeks;
}

/** @param {Round[]} rounds */
export function byDate(rounds) {
  return new Map(rounds.filter(isDated).map((round) => [round.date, round]));
}

/** @param {Outcome[]} outcomes */
export function legend(outcomes) {
  const items = outcomes.map((outcome) =>
    h("li", {}, h("span", { class: "day", "data-outcome": outcome }), t(`outcome-${outcome}`))
  );
  return h("ul", { class: "legend" }, items);
}

/**
 * A choice of months or years, with buttons for the previous and the next. It starts at the last.
 * @param {"month" | "year"} unit
 * @param {{value: string, label: string}[]} options
 * @param {(value: string) => void} onPick Called at once too.
 * @param {string} [initial]
 */
export function pager(unit, options, onPick, initial = options.at(-1)?.value) {
  const select = h(
    "select",
    { "aria-label": t(unit), onchange: () => step(0) },
    options.map(({ value, label }) => h("option", { value, selected: value === initial }, label)),
  );
  const [back, on] = /** @type {const} */ (["previous", "next"]).map((name, index) => {
    const onclick = () => step(index ? 1 : -1);
    return h(
      "button",
      { class: "icon-button", "aria-label": t(`${name}-${unit}`), onclick },
      icon(name),
    );
  });

  /** @param {number} by */
  function step(by) {
    const index = Math.max(0, Math.min(options.length - 1, select.selectedIndex + by));
    select.selectedIndex = index;
    // Not `disabled`, which would drop the focus of whoever steps to the end by keyboard.
    back.setAttribute("aria-disabled", String(index === 0));
    on.setAttribute("aria-disabled", String(index === options.length - 1));
    onPick(select.value);
  }
  step(0);
  return h("div", { class: "pager" }, back, select, on);
}
