// What the daily games with one board have in common.

import { USUAL_GAME } from "../../game/daily-game.js";
import { phrase, t } from "../../platform/messages.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { word } from "../../ui/letters.js";
import { nextLine, shareButton, spelled, verdict } from "./ending.js";
import { contributions } from "./feature.js";
import { meaning } from "./meaning.js";
import { resultAsGrid, squaresOf } from "./shared-text.js";

/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { Ending } from "./ending.js" */
/** @import { GameEntry } from "./games.js" */

/**
 * The start of such a game's entry. The game adds what makes it a game of its own.
 * @type {Omit<GameEntry, "id" | "address" | "titleKey" | "wordsOn">}
 */
export const ONE_BOARD = {
  boards: 1,
  tries: USUAL_GAME.tries,
  pickPractice: (words, random) => words.length ? [words[Math.floor(random() * words.length)]] : [],
  sharedRows: (app, { guesses, answers }) => squaresOf(app, guesses, answers[0]),
  ending: oneBoardEnding,
  giveUpKey: "give-up-yes",
};

/**
 * @param {App} app
 * @param {Details} details
 * @returns {Ending}
 */
function oneBoardEnding(app, details) {
  const { round } = app.controller.state();
  const [answer] = round.answers;
  const said = word(String(spelled(answer, details).textContent));
  const content = [
    h("h2", {}, verdict(round)),
    h("p", {}, phrase("the-word-was", { word: spelled(answer, details) })),
    meaning(answer),
    Object.hasOwn(details.links, answer) && readMoreLink(details.links[answer]),
    h(
      "div",
      { class: "actions" },
      shareButton(() => resultAsGrid(app, round)),
      contributions(app, (feature) => feature.resultButtons?.(app)),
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
    nextLine(app),
  ];
  return { content, spoken: [verdict(round), " ", ...phrase("the-word-was", { word: said })] };
}

/** @param {string} href */
function readMoreLink(href) {
  const attributes = { class: "story", href, target: "_blank", rel: "noreferrer" };
  return h("a", attributes, t("read-more", { site: new URL(href).hostname.replace(/^www\./, "") }));
}
