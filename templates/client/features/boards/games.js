// The games with two and four boards. Each has a daily round, an archive and practice.

import { DAILY, dailyRoute, readAddress, ROUTES } from "../../game/routes.js";
import { isLeftOut } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { dataIn } from "../../platform/page-data.js";
import { showNotice } from "../../ui/notices.js";
import { boardsEnding } from "./ending.js";
import { drawBoards } from "./view.js";
import { BOARD_COUNTS, createBoardWords, pickWords } from "./words.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { App } from "../../main.js" */

/** @type {ReturnType<typeof createBoardWords> | undefined} */
let words;

/**
 * @param {App} app
 * @param {string} value The number of boards, and after a `&` what any other address may have.
 */
export function openBoards({ game, list }, value) {
  const [count, rest = ""] = value.split("&");
  const boards = Number(count);
  if (!BOARD_COUNTS.includes(boards)) return game.open(DAILY);
  const { length, wordsOn } = words ??= createBoardWords(dataIn("word-list"), list.wordOn);

  /** @type {Partial<Route>} */
  const like = {
    base: `boards=${boards}`,
    series: {
      boards,
      tries: list.tries + boards - 1,
      wordsOn: (date) => wordsOn(date)[boards] ?? [],
      pick: (answers, random) => pickWords(answers, { count: boards, length }, random),
    },
    card: { clue: "", breaks: {} },
    title: t(`boards-${boards}`),
    detail: ({ kind }) => kind !== "daily" && t(`kind-${kind}`),
    draw: drawBoards,
    ending: boardsEnding,
  };
  const [name, detail] = readAddress(`#${rest}`);
  const route = ROUTES.get(name)?.(detail, like);
  const isOpened = game.open(route && !isLeftOut(route.mode) ? route : dailyRoute(like));
  if (!isOpened) showNotice("closed-day", { isAboutRound: true });
}
