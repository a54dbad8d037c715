// The round header, which is the lines above the board: which round this is, the way back, and the
// answer's clue.

import { isTodays, wayBack } from "../game/routes.js";
import { config } from "../platform/config.js";
import { formatDate } from "../platform/date-format.js";
import { t } from "../platform/messages.js";
import { addDays } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { isDated } from "../rules/round.js";
import { find, h, replace, setText } from "./dom.js";

/** @import { State } from "../game/controller.js" */
/** @import { WordList } from "../rules/word-list.js" */

/**
 * Returns a function that shows a state.
 * @param {HTMLElement} header
 * @param {WordList} list
 */
export function createRoundHeader(header, list) {
  let shownClue = "";

  return (/** @type {State} */ state) => {
    showHeading(header, state, list);
    showLink(header, state, list);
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
function showHeading(header, state, list) {
  const { round, route, isHard, card } = state;
  const number = list.numberOf(round.date);
  const { titleKey } = route.dailyGame;
  const details = [
    // Today needs no date, which spares a slow phone from starting Intl before the first guess.
    isTodays(state) && number
      ? t("puzzle-number", { number: `${number}` })
      : isDated(round) && formatDate(round.date, "dayMonth"),
    // Where the heading is a game's title, the mode comes after it.
    titleKey && round.kind !== "daily" && t(`kind-${round.kind}`),
    route.detail?.(round),
    isHard && t("hard-mode"),
    card.article && t("without-article", { article: card.article }),
  ];
  setText(find("h1", header), t(titleKey || `kind-${kindInHeading(state)}`));
  setText(find("#details", header), details.filter(Boolean).join(" · "));
}

/**
 * A dated round is named by its date, whichever mode it was begun in.
 * @param {State} state
 */
function kindInHeading({ round, today }) {
  if (!isDated(round)) return round.kind;
  // The date is still to come for a player who has flown west.
  if (round.date >= today) return "daily";
  return round.date === addDays(today, -1) && modeOf(round).isCounted ? "yesterday" : "archive";
}

/**
 * Shows the header's link to another round. There is one at most, so that none overlap.
 * @param {HTMLElement} header
 * @param {State} state
 * @param {WordList} list
 */
function showLink(header, state, list) {
  const { round, route, today, unfinished } = state;
  const { titleKey } = wayBack(state).dailyGame;
  let shownAction = "daily";
  if (isTodays(state)) shownAction = unfinished ? "yesterday" : route.dailyGame.titleKey && "daily";
  else if (isDated(round) && round.date === unfinished?.date) {
    shownAction = list.wordOn(today) ? "today" : "";
  }

  for (const action of ["daily", "today", "yesterday"]) {
    const link = find(`[data-action=${action}]`, header);
    link.hidden = action !== shownAction;
    if (link.hidden || action === "yesterday") continue;
    // `data-label` remembers the text that the build wrote.
    let label = link.dataset.label ??= String(link.textContent);
    if (titleKey) label = t("todays-game", { game: t(titleKey) });
    // "Today's word" would be unclear on today's round of another game, and false on a day off.
    if (isTodays(state) || !list.numberOf(today)) label = t(titleKey || "kind-daily");
    setText(link, label);
  }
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
