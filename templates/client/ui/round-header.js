// The round header, which is the lines above the board: which round this is, the way back, and the
// answer's clue.

import { config } from "../platform/config.js";
import { formatDate } from "../platform/date-format.js";
import { t } from "../platform/messages.js";
import { daysBetween } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { isDated, isOver, USUAL_GAME_ID } from "../rules/round.js";
import { find, h, replace, setText } from "./dom.js";

/** @import { State } from "../game/controller.js" */
/** @import { WordList } from "../rules/word-list.js" */

/**
 * Returns a function that shows a state.
 * @param {HTMLElement} header
 * @param {WordList} list
 */
export function createRoundHeader(header, list) {
  const back = find("[data-action=daily]", header);
  const toTodaysWord = String(back.textContent);
  let shownClue = "";

  return (/** @type {State} */ state) => {
    showHeading(header, state, list);
    setText(back, list.numberOf(state.today) ? toTodaysWord : t("kind-daily"));
    const { clue, label } = state.card;
    if (clue !== shownClue) showClue(find("#clue", header), clue, label);
    shownClue = clue;
  };
}

/**
 * @param {HTMLElement} header
 * @param {State} state
 * @param {WordList} list
 */
function showHeading(header, { round, route, today, isHard, unfinished }, list) {
  const age = daysBetween(round.date, today);
  const isToday = isDated(round) && age === 0;
  const isYesterday = Boolean(modeOf(round).isCounted) && age === 1;
  const isFinishingYesterday = isYesterday && !isOver(round);
  const number = list.numberOf(round.date);
  const { id, titleKey } = route.dailyGame;
  const details = [
    // Today needs no date, which spares a slow phone from starting Intl before the first guess.
    isToday && number
      ? t("puzzle-number", { number: `${number}` })
      : isDated(round) && formatDate(round.date, "dayMonth"),
    // Where the heading is a game's title, the mode comes after it.
    titleKey && round.kind !== "daily" && t(`kind-${round.kind}`),
    route.detail?.(round),
    isHard && t("hard-mode"),
  ];
  /** @type {string} */
  let kind = round.kind;
  if (isDated(round)) kind = isYesterday ? "yesterday" : "archive";
  // The age is negative for a player who has flown west, to where the round's date has not begun.
  if (isDated(round) && age <= 0) kind = "daily";
  setText(find("h1", header), t(titleKey || `kind-${kind}`));
  setText(find("#details", header), details.filter(Boolean).join(" · "));
  find("[data-action=daily]", header).hidden = isToday && id === USUAL_GAME_ID ||
    isFinishingYesterday;
  find("[data-action=today]", header).hidden = !(isFinishingYesterday && list.wordOn(today));
  find("[data-action=yesterday]", header).hidden = !(isToday && unfinished);
}

/**
 * @param {HTMLElement} element
 * @param {string} clue
 * @param {string} [label]
 */
function showClue(element, clue, label = element.dataset.label) {
  const attributes = { "data-clue": true, lang: config.list.language, translate: "no" };
  replace(
    element,
    clue && [h("b", {}, label), " ", h("bdi", attributes, clue)],
  );
}
