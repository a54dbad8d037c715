// The game's part of the page: the round header, the boards, and the keyboard.

import { boardsOf, isOver, isSolved, tilesIn } from "../rules/round.js";
import { keyboardState } from "../rules/scoring.js";
import { createRoundHeader } from "./round-header.js";
import { createBoard } from "./board.js";
import { find, findAll } from "./dom.js";
import { colourKeys } from "./keyboard.js";
import { describeGuess } from "./letters.js";
import { announce } from "./status.js";

/** @import { View } from "../game/daily-game.js" */
/** @import { State } from "../game/controller.js" */
/** @import { Route } from "../game/routes.js" */
/** @import { Round } from "../rules/round.js" */
/** @import { WordList } from "../rules/word-list.js" */

/** @typedef {ReturnType<typeof createScreen>} Screen */

/**
 * @param {HTMLElement} main
 * @param {WordList} list
 */
export function createScreen(main, list) {
  const showHeader = createRoundHeader(find(".bar", main), list);
  const first = find("[data-board]", main);
  const boards = [{ element: first, ...createBoard(first) }];
  /** @type {View | undefined} That of the game which was drawn last. */
  let shownView;
  /** @type {Route["useAlphabet"]} That of the route which was drawn last. */
  let usedAlphabet;
  /** @type {(() => void) | undefined} */
  let restoreAlphabet;

  /** @param {Round} round */
  function fitBoardsTo(round) {
    for (const { element } of boards.splice(round.answers.length)) element.remove();
    while (boards.length < round.answers.length) {
      const element = /** @type {HTMLElement} */ (first.cloneNode(true));
      find("#friends-board", main).before(element);
      boards.push({ element, ...createBoard(element) });
    }
    // The styles size every row on the page by these, the coach's and a friend's too.
    const { style } = document.documentElement;
    style.setProperty("--length", `${tilesIn(round)}`);
    style.setProperty("--tries", `${round.tries}`);
  }

  /**
   * Scrolls as little as brings the open rows into view, above the keyboard unless that is beside
   * them. `scrollIntoView` would also scroll a page that has the game in a frame.
   */
  function scrollToOpenRows() {
    const rows = findAll(".open").map((row) => row.getBoundingClientRect());
    const dock = find(".dock").getBoundingClientRect();
    const limit = dock.width < main.clientWidth - 1 ? innerHeight : dock.top;
    const last = rows.at(-1);
    if (last) scrollBy(0, Math.min(rows[0].top, Math.max(0, last.bottom + 2 - limit)));
  }

  return {
    /** @param {State} state */
    show(state) {
      const { round, card, row, route: { dailyGame, useAlphabet } } = state;
      if (useAlphabet !== usedAlphabet) {
        restoreAlphabet?.();
        usedAlphabet = useAlphabet;
        restoreAlphabet = useAlphabet?.();
      }
      showHeader(state);
      fitBoardsTo(round);
      for (const [index, board] of boardsOf(round).entries()) {
        const isOpen = !isOver(round) && !isSolved(board);
        boards[index].show(board, card.breaks, isOpen ? row : undefined);
      }
      // A key has one colour, so a game with several boards marks the keys in its own view.
      const guesses = dailyGame.boards > 1 ? [] : round.guesses;
      colourKeys(find(".keyboard", main), keyboardState(guesses, round.answers[0]));

      if (shownView !== dailyGame.view) shownView?.clear();
      shownView = dailyGame.view;
      shownView?.draw(state);
      if (row.letters.length) requestAnimationFrame(scrollToOpenRows);
    },

    /**
     * Shows and says the colours of the round's last guess. With several boards that would be too
     * much to listen to, so such a game says what it wants in its own view.
     * @param {State} state
     */
    reveal({ round, route }) {
      requestAnimationFrame(scrollToOpenRows);
      const row = round.guesses.length - 1;
      for (const [index, board] of boardsOf(round).entries()) {
        if (!board.guesses[row]) continue;
        boards[index]?.animate(row, isSolved(board) ? "won" : "played");
        if (route.dailyGame.boards === 1) announce(describeGuess(board.guesses[row], board.answer));
      }
    },

    /** @param {Round} round The guess in its open row was refused. */
    shake(round) {
      for (const [index, board] of boardsOf(round).entries()) {
        if (!isSolved(board)) boards[index]?.animate(round.guesses.length, "refused");
      }
    },
  };
}
