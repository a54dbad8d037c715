// The lines above the board: which round this is, the way back, and one standing notice.

import { formatDate, t } from "../messages.js";
import { daysBetween } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { puzzleNumber } from "../rules/puzzle-number.js";
import { isDated, isOver } from "../rules/round.js";
import { fill, find, h, replace, setText } from "./dom.js";

/** @import { State } from "../game.js" */

export { puzzleNumber };

/**
 * @param {State} state
 * @param {string} firstDay
 */
export function showBar({ round, route, today, isHard, unfinished }, firstDay) {
  const age = daysBetween(round.date, today);
  const isToday = isDated(round) && age === 0;
  const isYesterday = Boolean(modeOf(round).counts) && age === 1;
  const isFinishingYesterday = isYesterday && !isOver(round);
  const number = puzzleNumber(firstDay, round.date);
  const details = [
    // Today needs no date, which spares a slow phone from starting Intl before the first guess.
    isToday && number
      ? t("puzzle-number", { number })
      : isDated(round) && formatDate(round.date, { day: "numeric", month: "short" }),
    route.mode === "challenge" && isDated(round) && t("kind-challenge"),
    isHard && t("hard-mode"),
  ];
  const kind = !isDated(round)
    ? round.kind
    : isToday
    ? "daily"
    : isYesterday
    ? "yesterday"
    : "archive";
  setText(find("h1"), t(`kind-${kind}`));
  setText(find("#details"), details.filter(Boolean).join(" · "));
  find("[data-action=daily]").hidden = isToday || isFinishingYesterday;
  find("[data-action=today]").hidden = !isFinishingYesterday;
  find("[data-action=yesterday]").hidden = !(isToday && unfinished);
}

/**
 * Shows a message until it is dismissed.
 * @param {string} key
 * @param {string} [action] The `data-action` of a button to offer, which is its label's key too.
 */
export function showNotice(key, action) {
  replace(
    find("#notice-text"),
    t(key),
    " ",
    action && h("button", { class: "link", "data-action": action }, t(action)),
  );
  fill(find("#notice"), { hidden: false, "data-about": key });
}
