// What a player sends to others: the result as squares or as words, and challenge links.

import { hashOf } from "../../game/routes.js";
import { config } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { joinWords } from "../../platform/sentences.js";
import { modeOf } from "../../rules/modes.js";
import { isDated, isWon } from "../../rules/round.js";
import { score } from "../../rules/scoring.js";
import { encodeChallenge } from "../challenge/code.js";
import { pageAddress } from "../../ui/page-address.js";

/** @import { App } from "../../main.js" */
/** @import { Board, Round } from "../../rules/round.js" */
/** @import { Colour } from "../../rules/scoring.js" */

const SQUARES = { correct: "🟩", present: "🟨", absent: "⬜" };
const SHAPES = { correct: "🟧", present: "🔵", absent: "⬜" };

/** Always names the list, so that links outlive a change of the page's default. */
const address = () => new URL(pageAddress(`play/${config.list.id}`), location.href).href;

/**
 * @param {App} app
 * @param {Round} round
 * @param {string} [extra] A line to go under the grid.
 */
export function resultAsGrid(app, round, extra) {
  const marks = app.prefs.get("palette") === "shapes" ? SHAPES : SQUARES;
  // Squares have no direction of their own. Between two marks they keep the board's in any text.
  const edge = config.list.direction === "rtl" ? "\u200f" : document.dir === "rtl" ? "\u200e" : "";
  const squares = (/** @type {Colour[]} */ colours) =>
    colours.map((colour) => marks[colour]).join("");
  return result(app, round, (colours) => edge + squares(colours) + edge, extra);
}

/**
 * For a friend whose screen reader would read out thirty squares.
 * @param {App} app
 * @param {Round} round
 */
export function resultAsText(app, round) {
  return result(app, round, (colours, index) => {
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
}

/**
 * The code is in the fragment, which browsers never send to the host.
 * @param {Board} challenge
 */
export function invitation(challenge) {
  const link = address() + hashOf("challenge", encodeChallenge(config.list.id, challenge));
  return `${t("invitation", { title: config.title })}\n${link}`;
}

/**
 * @param {App} app
 * @param {Round} round
 * @param {(colours: Colour[], index: number) => string} describeRow
 * @param {string} [extra]
 */
function result({ list }, round, describeRow, extra) {
  const number = list.numberOf(round.date);
  const heading = [
    config.title,
    config.list.name,
    !modeOf(round).counts && t(`kind-${round.kind}`),
    isDated(round) && (number ? `#${number}` : round.date),
    `${isWon(round) ? round.guesses.length : "X"}/${round.tries}${round.hard ? "*" : ""}`,
  ];
  const rows = round.guesses.map((guess, index) =>
    describeRow(score(guess, round.answers[0]), index)
  );
  return [heading.filter(Boolean).join(" · "), ...rows, extra, address()].filter(Boolean).join(
    "\n",
  );
}
