// The lines above the board: which round this is, the way back, and the answer's clue.

import { config } from "../platform/config.js";
import { formatDate, t } from "../platform/messages.js";
import { daysBetween } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { isDated, isOver } from "../rules/round.js";
import { find, h, replace, setText } from "./dom.js";

/** @import { State } from "../game/game.js" */
/** @import { WordList } from "../rules/word-list.js" */

/**
 * Returns a function that shows a state.
 * @param {HTMLElement} bar
 * @param {WordList} list
 */
export function createRoundHeader(bar, list) {
  const back = find("[data-action=daily]", bar);
  const toTodaysWord = String(back.textContent);
  let shownClue = "";

  return (/** @type {State} */ state) => {
    showHeading(bar, state, list);
    setText(back, list.numberOf(state.today) ? toTodaysWord : t("kind-daily"));
    const { clue, label } = state.card;
    if (clue !== shownClue) showClue(find("#clue", bar), shownClue = clue, label);
  };
}

/**
 * @param {HTMLElement} bar
 * @param {State} state
 * @param {WordList} list
 */
function showHeading(bar, { round, route, today, isHard, unfinished }, list) {
  const age = daysBetween(round.date, today);
  const isToday = isDated(round) && age === 0;
  const isYesterday = Boolean(modeOf(round).counts) && age === 1;
  const isFinishingYesterday = isYesterday && !isOver(round);
  const number = list.numberOf(round.date);
  const details = [
    // Today needs no date, which spares a slow phone from starting Intl before the first guess.
    isToday && number
      ? t("puzzle-number", { number: `${number}` })
      : isDated(round) && formatDate(round.date, { day: "numeric", month: "short" }),
    route.detail?.(round),
    isHard && t("hard-mode"),
  ];
  const kind = !isDated(round) ? round.kind : age <= 0 // A player who flies west can have played a later date.
    ? "daily"
    : isYesterday
    ? "yesterday"
    : "archive";
  setText(find("h1", bar), route.title ?? t(`kind-${kind}`));
  setText(find("#details", bar), details.filter(Boolean).join(" · "));
  find("[data-action=daily]", bar).hidden = isToday && !route.series || isFinishingYesterday;
  find("[data-action=today]", bar).hidden = !(isFinishingYesterday && list.wordOn(today));
  find("[data-action=yesterday]", bar).hidden = !(isToday && unfinished);
}

/**
 * @param {HTMLElement} place
 * @param {string} clue
 * @param {string} [label]
 */
function showClue(place, clue, label = place.dataset.label) {
  const attributes = { "data-clue": true, lang: config.list.language, translate: "no" };
  replace(
    place,
    clue && [h("b", {}, label), " ", h("bdi", attributes, clue)],
  );
}
