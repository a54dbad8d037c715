// The end of a round, in the keyboard's place: the word, sharing, the coach, and what comes next.

import { loadDetails, loadTexts } from "../../platform/loading.js";
import { phrase, t } from "../../platform/messages.js";
import { isOver } from "../../rules/round.js";
import { find, h, replace } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { word } from "../../ui/letters.js";
import { scoredRow } from "../../ui/scored-row.js";
import { announce } from "../../ui/status.js";
import { moreBoards } from "../boards/offers.js";
import { canReview } from "../coach/ask.js";
import { fitLetters } from "../../ui/letter-size.js";
import { resultAsGrid } from "../shared/shared-text.js";
import { meaning } from "../shared/meaning.js";
import { noWord } from "./no-word.js";
import { shareButton, spelled, verdict, whatNext } from "../shared/ending.js";

/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @typedef {{content: Child[], spoken: Child[]}} Ending What takes the keyboard's place. */

let shown = "";

/**
 * Shows the result, or takes it away when another round has come on the board.
 * @param {App} app
 */
export async function showResult(app) {
  const [details, { closing }] = await Promise.all([loadDetails(), loadTexts()]);
  const state = app.game.state();
  const { round, route } = state;
  const subject = JSON.stringify([round, route, state.today]);
  if (subject === shown) return;
  shown = subject;

  const hasEnded = Boolean(round.finished);
  const [answer] = round.answers;
  const theirs = hasEnded && route.theirs || [];
  const hadFocus = document.activeElement?.closest(".dock");
  document.querySelector("[data-no-word]")?.remove();
  if (!answer) find(".stage").prepend(noWord(app.list, state.today, closing[app.list.id]));
  find("main").classList.toggle("over", isOver(round));
  find("main").classList.toggle("compared", theirs.length > 0);
  fitLetters(); // A long result leaves the board less room.
  replace(find("#rival"), theirs.length > 0 && rival(theirs, answer));
  const ending = hasEnded && (route.ending ?? usualEnding)(app, details);
  replace(find("#result"), ending && h("div", { class: "result-card" }, ending.content));
  if (hadFocus) find(hasEnded ? "#result" : "h1").focus();
  if (!ending) return;
  announce(ending.spoken);
  askToPersist();
}

/**
 * @param {App} app
 * @param {Details} details
 * @returns {Ending}
 */
function usualEnding(app, details) {
  const { round, today } = app.game.state();
  const [answer] = round.answers;
  const said = word(String(spelled(answer, details).textContent));
  const content = [
    h("h2", {}, verdict(round)),
    h("p", {}, phrase("the-word-was", { word: spelled(answer, details) })),
    meaning(answer),
    Object.hasOwn(details.links, answer) && story(details.links[answer]),
    h(
      "div",
      { class: "actions" },
      shareButton(() => resultAsGrid(app, round)),
      canReview(round, app.list) &&
        h("button", { class: "button", "data-action": "coach" }, icon("coach"), t("coach")),
      h(
        "button",
        {
          class: "button square",
          "data-action": "sharing",
          "aria-label": t("sharing"),
          title: t("sharing"),
        },
        icon("more"),
      ),
    ),
    h("p", { class: "next" }, whatNext(app, round, today), moreBoards(app)),
  ];
  return { content, spoken: [verdict(round), " ", ...phrase("the-word-was", { word: said })] };
}

/** @param {string} href */
function story(href) {
  const attributes = { class: "story", href, target: "_blank", rel: "noreferrer" };
  return h("a", attributes, t("read-more", { site: new URL(href).hostname.replace(/^www\./, "") }));
}

/**
 * @param {string[]} guesses
 * @param {string} answer
 */
function rival(guesses, answer) {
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
