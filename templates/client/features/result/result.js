// Shows the result of a round where the keyboard was. Its route or its game says what is in it.

import { loadDetails } from "../../platform/list-files.js";
import { loadTexts } from "../../platform/loading.js";
import { t } from "../../platform/messages.js";
import { isDated, isOver, tilesIn, USUAL_GAME_ID } from "../../rules/round.js";
import { find, findAll, h, replace } from "../../ui/dom.js";
import { scoredRow } from "../../ui/scored-row.js";
import { announce } from "../../ui/status.js";
import { gameOf } from "../shared/games.js";
import { pointToMore } from "./more-below.js";
import { noWord } from "./no-word.js";

/** @import { App } from "../../main.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { WordList } from "../../rules/word-list.js" */

/** Two boards of longer words than this would have tiny letters, side by side on a phone. */
const LONGEST_SIDE_BY_SIDE = 8;

let shown = "";

/**
 * Shows the result, or takes it away when another round has come on the board.
 * @param {App} app
 */
export async function showResult(app) {
  const [details, { closing }] = await Promise.all([loadDetails(), loadTexts()]);
  const state = app.controller.state();
  const { round, route } = state;
  const subject = JSON.stringify([round, route, state.today]);
  if (subject === shown) return;
  shown = subject;

  const hasEnded = Boolean(round.finished);
  const [answer] = round.answers;
  const friendsGuesses = hasEnded && route.friendsGuesses || [];
  const hadFocus = document.activeElement?.closest(".dock");
  document.querySelector("[data-no-word]")?.remove();
  const closingHtml = closing[app.list.id];
  const closingWords = closingHtml
    ? Object.assign(h("div", { class: "closing" }), { innerHTML: closingHtml }) // Made by the build.
    : undefined;
  if (!answer) find(".stage").prepend(noWord(app.list, state.today, closingWords));
  const { classList } = find("main");
  classList.toggle("without-word", !answer);
  classList.toggle("over", isOver(round));
  classList.toggle("compared", friendsGuesses.length > 0);
  classList.toggle("long-words", Boolean(answer) && tilesIn(round) > LONGEST_SIDE_BY_SIDE);
  for (const row of findAll("[data-board] .row")) {
    row.classList.toggle("empty", !row.querySelector("[data-state]"));
  }
  replace(
    find("#friends-board"),
    friendsGuesses.length > 0 && friendsBoard(friendsGuesses, answer),
  );
  const ending = hasEnded && (route.ending ?? gameOf(app, round).ending)(app, details);
  const lastWords = isLastRound(round, app.list) && closingWords;
  replace(find("#result"), ending && h("div", { class: "result-card" }, ending.content, lastWords));
  if (hadFocus) find(hasEnded ? "#result" : "h1").focus({ preventScroll: hasEnded });
  pointToMore(find("#result"));
  if (!ending) return;
  announce(lastWords ? [...ending.spoken, " ", lastWords.textContent] : ending.spoken);
  askToPersist();
}

/**
 * Whether it is the usual game's round on the last day of a list that ends. A game with several
 * boards may be played before that round, whose word the closing words might give away.
 * @param {Round} round
 * @param {WordList} list
 */
const isLastRound = (round, list) =>
  round.gameId === USUAL_GAME_ID && isDated(round) && !list.nextDay(round.date);

/**
 * @param {string[]} guesses
 * @param {string} answer
 */
function friendsBoard(guesses, answer) {
  return [
    h("h2", { class: "caption", "aria-hidden": "true" }, t("your-guesses")),
    h("h2", { class: "caption" }, t("their-guesses")),
    h("div", { class: "board" }, guesses.map((guess) => scoredRow(guess, answer))),
  ];
}

/** Asks the browser not to clear the saves when space runs low, unless it would prompt. */
async function askToPersist() {
  try {
    const name = /** @type {PermissionName} */ ("persistent-storage");
    const wouldPrompt = navigator.userAgent.includes("Firefox") &&
      (await navigator.permissions.query({ name })).state !== "granted";
    if (!wouldPrompt) await navigator.storage.persist();
  } catch {
    // The browser has no such thing. Backups remain the safeguard.
  }
}
