// Playing a puzzle: which of its words is on the board, and its own keys and clue.

import { USUAL_GAME } from "../../../game/daily-game.js";
import { t } from "../../../platform/messages.js";
import { addDays } from "../../../rules/dates.js";
import { isOver } from "../../../rules/round.js";
import { find, h } from "../../../ui/dom.js";
import { puzzleEnding } from "./ending.js";
import { alphabetSwitch } from "./keys.js";
import { playersRounds } from "./rounds.js";

/** @import { Route } from "../../../game/routes.js" */
/** @import { App } from "../../../main.js" */
/** @import { Puzzle } from "./code.js" */

/** @typedef {ReturnType<typeof createPlay>} Play */

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {string[][]} friendsGuesses
 */
export function createPlay(app, puzzle, friendsGuesses) {
  const { controller, list } = app;
  const { id, title, start, entries } = puzzle;
  const hasOnlyListedWords = puzzle.usesListAlphabet &&
    entries.every(({ answer }) => list.accepted.has(answer));
  const useAlphabet = alphabetSwitch(puzzle);
  // Only the pages of a list with clues come with an element for one.
  if (!document.querySelector("#clue")) {
    find(".bar").append(h("p", { id: "clue", class: "guest", role: "status" }));
  }

  const dateOf = (/** @type {number} */ index) => start && addDays(start, index);
  const rounds = () => playersRounds(app, puzzle);
  const firstUnfinished = () => rounds().findIndex((round) => !round || !isOver(round));

  /** The first unfinished word, or the one before it if its day has not come. */
  function wordToOpen() {
    const next = firstUnfinished();
    if (next < 0) return entries.length - 1;
    return dateOf(next) > controller.state().today ? Math.max(next - 1, 0) : next;
  }

  /**
   * The title and the word's number, as far as the puzzle has those.
   * @param {number} index
   */
  function describe(index) {
    const name = title && t("puzzle-named", { title: `\u2068${title}\u2069` });
    const total = entries.length;
    const position = total > 1 && t("puzzle-place", { number: index + 1, total });
    return [name, position].filter(Boolean).join(" · ");
  }

  /**
   * @param {number} index
   * @returns {Route}
   */
  function routeTo(index) {
    const { answer, clue, breaks } = entries[index];
    // A clue may point to a name, even where the answer happens to be a word of the list.
    const takesAnyLetters = Boolean(clue) || !hasOnlyListedWords;
    return {
      dailyGame: USUAL_GAME,
      mode: "puzzle",
      hash: `#puzzle=${puzzle.code}`,
      friendsGuesses: friendsGuesses[index],
      card: { clue, breaks, takesAnyLetters, label: t("puzzle-clue") },
      longTiles: puzzle.usesListAlphabet ? list.longTiles : [],
      useAlphabet,
      detail: () => describe(index),
      ending: (app) => puzzleEnding(app, play, index),
      find({ read, begin }, today) {
        if (dateOf(index) > today) return;
        const puzzle = `${id}-${index + 1}`;
        return read(`puzzle-${puzzle}`) ?? { ...begin("puzzle", today, [answer]), puzzle };
      },
    };
  }

  const play = { puzzle, dateOf, rounds, firstUnfinished, wordToOpen, routeTo };
  return play;
}
