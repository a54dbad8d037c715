// The lines above the board: which round this is, the way back, and one standing notice.

import { formatDate, formatNumber, t } from "../messages.js";
import { daysBetween } from "../rules/dates.js";
import { isDated } from "../rules/round.js";
import { fill, find, h, replace } from "./dom.js";

/** @import { State } from "../game.js" */

/**
 * @param {State} state
 * @param {string} firstDay
 * @param {boolean} isHard
 */
export function showBar({ route, round, today }, firstDay, isHard) {
  const isDaily = round.kind === "daily" && route.mode !== "archive";
  const isAway = !isDaily && !(isDated(round) && round.date === today);
  const isBehind = isDaily && round.date < today;
  const number = puzzleNumber(firstDay, round.date);
  const details = [
    isDated(round) && !isAway && !isBehind && number && t("puzzle-number", { number }),
    isDated(round) && formatDate(round.date, { day: "numeric", month: "short" }),
    isHard && t("hard-mode"),
  ];
  find("h1").textContent = t(`kind-${isDated(round) ? isAway ? "archive" : "daily" : round.kind}`);
  find("#details").textContent = details.filter(Boolean).join(" · ");
  find("[data-action=daily]").hidden = !isAway;
  find("[data-action=today]").hidden = !isBehind;
}

/** Empty for a date before the first puzzle. @param {string} firstDay @param {string} date */
export function puzzleNumber(firstDay, date) {
  const number = daysBetween(firstDay, date) + 1;
  return number > 0 ? formatNumber(number, { useGrouping: false }) : "";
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
  fill(find("#notice"), { hidden: false });
}
