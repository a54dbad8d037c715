// The text in which a player shares a result: a heading, the game's rows, and a link.

import { config } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { modeOf } from "../../rules/modes.js";
import { isDated, isWon } from "../../rules/round.js";
import { score } from "../../rules/scoring.js";
import { alphabet } from "../../ui/letters.js";
import { gameAddress } from "../../ui/page-address.js";
import { activeFeatures } from "./feature.js";
import { gameOf } from "./games.js";

/** @import { App } from "../../main.js" */
/** @import { Round } from "../../rules/round.js" */

const SQUARES = { correct: "🟩", present: "🟨", absent: "⬜" };
const SHAPES = { correct: "🟧", present: "🔵", absent: "⬜" };

/**
 * @param {App} app
 * @param {Round} round
 * @param {string} [extra] A line to go under the grid.
 */
export function resultAsGrid(app, round, extra) {
  return sharedText(app, round, gameOf(app, round).sharedRows(app, round), extra);
}

/**
 * A line for each guess.
 * @param {App} app
 * @param {string[]} guesses
 * @param {string} answer
 */
export function squaresOf({ prefs }, guesses, answer) {
  const marks = prefs.get("palette") === "shapes" ? SHAPES : SQUARES;
  // Squares have no writing direction, and would follow that of the text around them. An invisible
  // direction mark at each end of a line keeps them in the board's order.
  let edge = "";
  if (alphabet().direction === "rtl") edge = "\u200f";
  else if (document.dir === "rtl") edge = "\u200e";
  return guesses.map((guess) =>
    edge + score(guess, answer).map((colour) => marks[colour]).join("") + edge
  );
}

/**
 * @param {App} app
 * @param {Round} round
 * @param {string[]} rows
 * @param {string} [extra]
 */
export function sharedText(app, round, rows, extra) {
  const { titleKey, address } = gameOf(app, round);
  const number = app.list.numberOf(round.date);
  const triesUsed = isWon(round) ? round.guesses.length : "X";
  const heading = [
    config.title,
    config.list.name !== config.title && config.list.name,
    titleKey && t(titleKey),
    !modeOf(round).isCounted && t(`kind-${round.kind}`),
    isDated(round) && (number ? `#${number}` : round.date),
    `${triesUsed}/${round.tries}${round.hard ? "*" : ""}`,
  ];
  const link = gameAddress() + (address ? `#${address}` : contributedHash(app, round));
  const lines = [heading.filter(Boolean).join(" · "), ...rows, extra, link];
  return lines.filter(Boolean).join("\n");
}

/**
 * The usual game's address has no `#` part, so a feature can use that to send something along.
 * @param {App} app
 * @param {Round} round
 */
function contributedHash(app, round) {
  const hashes = activeFeatures(app).map((feature) => feature.sharedLinkHash?.(app, round));
  return hashes.find(Boolean) ?? "";
}
