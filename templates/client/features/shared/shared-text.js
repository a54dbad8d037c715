// What a player sends to others: the result as squares or as words, and challenge links.

import { config } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { joinWords } from "../../platform/sentences.js";
import { modeOf } from "../../rules/modes.js";
import { isDated, isWon } from "../../rules/round.js";
import { score } from "../../rules/scoring.js";
import { encodeChallenge } from "../challenge/code.js";
import { pageAddress } from "../../ui/page-address.js";
import { weekToShare } from "../friends/week.js";

/** @import { App } from "../../main.js" */
/** @import { Board, Round } from "../../rules/round.js" */

const SQUARES = { correct: "🟩", present: "🟨", absent: "⬜" };
const SHAPES = { correct: "🟧", present: "🔵", absent: "⬜" };

/** Always names the list, so that links outlive a change of the page's default. */
export const gameAddress = () => new URL(pageAddress(`play/${config.list.id}`), location.href).href;

/**
 * @param {App} app
 * @param {Round} round
 * @param {string} [extra] A line to go under the grid.
 */
export function resultAsGrid(app, round, extra) {
  return result(app, round, squaresOf(app, round.guesses, round.answers[0]), extra);
}

/**
 * A line for each guess.
 * @param {App} app
 * @param {string[]} guesses
 * @param {string} answer
 */
export function squaresOf({ prefs }, guesses, answer) {
  const marks = prefs.get("palette") === "shapes" ? SHAPES : SQUARES;
  // Squares have no direction of their own. Between two marks they keep the board's in any text.
  const edge = config.list.direction === "rtl" ? "\u200f" : document.dir === "rtl" ? "\u200e" : "";
  return guesses.map((guess) =>
    edge + score(guess, answer).map((colour) => marks[colour]).join("") + edge
  );
}

/** @param {Round} round */
export const triesOf = (round) => isWon(round) ? `${round.guesses.length}` : "X";

/**
 * For a friend whose screen reader would read out thirty squares.
 * @param {App} app
 * @param {Round} round
 */
export function resultAsText(app, round) {
  const rows = round.guesses.map((guess, index) => {
    const colours = score(guess, round.answers[0]);
    const clues = ["correct", "present"].flatMap((wanted) => {
      const places = colours.flatMap((colour, place) => colour === wanted ? `${place + 1}` : []);
      const key = `text-${wanted}`;
      const positions = joinWords(places, key).map(({ value }) => value).join("");
      return places.length ? t(key, { count: places.length, positions }) : [];
    });
    const isSolved = colours.every((colour) => colour === "correct");
    const summary = isSolved ? t("text-solved") : clues.join(" ") || t("text-nothing");
    return t("text-row", { number: index + 1, clues: summary });
  });
  return result(app, round, rows);
}

/**
 * The code is in the fragment, which browsers never send to the host.
 * @param {Board} challenge
 */
export function invitation(challenge) {
  const link = `${gameAddress()}#challenge=${encodeChallenge(config.list.id, challenge)}`;
  return `${t("invitation", { title: config.title })}\n${link}`;
}

/**
 * @param {App} app
 * @param {Round} round
 * @param {string[]} rows
 * @param {string} [extra]
 */
export function result(app, round, rows, extra) {
  const number = app.list.numberOf(round.date);
  const heading = [
    config.title,
    config.list.name,
    round.answers.length > 1 && t(`boards-${round.answers.length}`),
    !modeOf(round).counts && t(`kind-${round.kind}`),
    isDated(round) && (number ? `#${number}` : round.date),
    `${triesOf(round)}/${round.tries}${round.hard ? "*" : ""}`,
  ];
  const link = gameAddress() +
    (round.answers.length > 1 ? `#boards=${round.answers.length}` : weekToShare(app, round));
  return [heading.filter(Boolean).join(" · "), ...rows, extra, link].filter(Boolean).join(
    "\n",
  );
}
