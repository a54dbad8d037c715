// Opening the link of a puzzle, or of a player's result of one.

import { DAILY } from "../../../game/routes.js";
import { closeDialogs } from "../../../platform/history.js";
import { t } from "../../../platform/messages.js";
import { withDate } from "../../../platform/sentences.js";
import { createPuzzleStore, MOST_SOLVERS } from "../../../storage/puzzles.js";
import { actions, button, hint, openDialog, tell } from "../../../ui/dialog.js";
import { find, h, replace } from "../../../ui/dom.js";
import { showNotice } from "../../../ui/notices.js";
import { openClassTable } from "./class-table.js";
import { needsNewerBrowser } from "./code.js";
import { readPuzzle } from "./links.js";
import { decodeResult, isNameless, referredId } from "./result-code.js";
import { createPlay } from "./route.js";
import { nameOf, playersText, solverView, visibleWords } from "./solver-view.js";

/** @import { App } from "../../../main.js" */
/** @import { ListLink, Receipt } from "../../shared/feature.js" */
/** @import { Puzzle } from "./code.js" */
/** @import { Result } from "./result-code.js" */

/**
 * @param {App} app
 * @param {string} list
 * @param {string} value The puzzle's code, and after a dot that of a result.
 * @returns {Promise<{puzzle?: Puzzle, result?: Result} | undefined>} Nothing, if it is
 *   damaged. A result that refers to a puzzle which this device lacks comes without it.
 */
async function readLink(app, list, value) {
  const [code, resultCode] = value.split(/\.(.+)/);
  const referred = referredId(code);
  const stored = referred && createPuzzleStore(app.store).linkValue(list, referred);
  const puzzle = await readPuzzle(app, list, stored ? stored.split(".")[0] : code);
  const id = referred ?? puzzle?.id;
  if (!id) return;
  if (!resultCode) return referred ? undefined : { puzzle };
  const result = decodeResult(puzzle ?? { id }, resultCode);
  return result && { puzzle, result };
}

/**
 * Opens a puzzle at its first word that is not finished, or shows a result.
 * @param {App} app
 * @param {string} value
 */
export async function receivePuzzle(app, value) {
  const link = await readLink(app, app.list.id, value);
  if (link?.puzzle && !link.result) return openPuzzle(app, link.puzzle);
  app.controller.open(DAILY);
  if (!link?.result) {
    const text = t(needsNewerBrowser(value) ? "link-old-browser" : "damaged-link");
    return showNotice("damaged-link", { text, isAboutRound: true });
  }

  const { puzzle, result } = link;
  if (!puzzle) return showWithoutPuzzle(result);
  const stored = createPuzzleStore(app.store);
  const { list, id } = puzzle;
  const hasTable = stored.madeOn(list, id) || stored.solversOf(list, id).length > 0;
  if (hasTable) addToTable(app, puzzle, result);
  else showResult(app, puzzle, result, value);
}

/** @type {(app: App, value: string) => Promise<boolean>} */
export const isWholePuzzle = async (app, value) => Boolean(await readLink(app, app.list.id, value));

/**
 * Adds a pasted result to its puzzle's table, whoever made the puzzle.
 * @param {App} app
 * @param {ListLink} pasted
 * @returns {Promise<Receipt | undefined>}
 */
export async function takeInResult(app, { list, value }) {
  // Only the page of its own list has the alphabet that turns the puzzle's words into answers.
  if (list !== app.list.id && isNameless(value.split(".")[1] ?? "")) return;
  const link = await readLink(app, list, value);
  if (!link && needsNewerBrowser(value)) {
    return { outcome: "refused", reason: t("link-old-browser") };
  }
  if (!link) return { outcome: "damaged" };
  const { puzzle, result } = link;
  if (!result) return;
  if (!puzzle) return { outcome: "refused", reason: t("result-without-puzzle") };
  const outcome = storeResult(app, puzzle, result);
  if (outcome === "full") return { outcome: "refused", reason: tableIsFull() };
  const show = () => openClassTable(app, puzzle);
  return { outcome, table: { id: puzzle.id, name: nameOf(app, puzzle), show } };
}

const tableIsFull = () => t("table-full", { count: MOST_SOLVERS });

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function openPuzzle(app, puzzle) {
  const play = beginPlay(app, puzzle);
  if (!app.controller.open(play.routeTo(play.wordToOpen()))) tellStart(puzzle);
}

/** @param {Puzzle} puzzle */
const tellStart = ({ start }) =>
  showNotice("puzzle-begins", { text: withDate("puzzle-begins", start), isAboutRound: true });

/**
 * Adds the puzzle to the player's. If they came to it by a friend's result, they see the friend's
 * guesses as they finish each word.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function beginPlay(app, puzzle) {
  const [, resultCode] = remember(app, puzzle).split(".");
  const guesses = resultCode && decodeResult(puzzle, resultCode)?.guesses;
  return createPlay(app, puzzle, guesses || []);
}

/**
 * Stores a puzzle unless it is stored already, and returns what is stored.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function remember({ store }, puzzle) {
  const stored = createPuzzleStore(store);
  const known = stored.linkValue(puzzle.list, puzzle.id);
  if (!known) stored.setLinkValue(puzzle.list, puzzle.id, puzzle.code);
  return known ?? puzzle.code;
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {Result} result
 */
function storeResult(app, puzzle, { solver }) {
  remember(app, puzzle);
  return createPuzzleStore(app.store).addSolver(puzzle.list, puzzle.id, solver);
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {Result} result
 */
function addToTable(app, puzzle, result) {
  const outcome = storeResult(app, puzzle, result);
  openClassTable(app, puzzle, result);
  if (outcome === "full") tell(tableIsFull());
  else if (!app.store.isAllSaved()) tell(t("cannot-save"));
}

/** @param {Result} result */
const showWithoutPuzzle = (result) =>
  openDialog(t("made-title"), solverView(result, []), hint(t("result-without-puzzle")));

/**
 * For someone who did not make the puzzle here: a classmate, or the maker on another device.
 * Nothing is stored, and no word is given away, until they ask.
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {Result} result
 * @param {string} value What followed `#puzzle=`.
 */
function showResult(app, puzzle, result, value) {
  const view = h("div", {});

  /** @param {boolean} hasAsked */
  function draw(hasAsked) {
    const words = visibleWords(app, puzzle, hasAsked);
    const reveal = !words.every(Boolean) && button(t("result-show-words"), showWords);
    replace(view, solverView(result, words), reveal && actions(reveal));
  }
  function showWords() {
    draw(true);
    find(".dialog-body", dialog).focus();
  }
  function playIt() {
    if (result.guesses) createPuzzleStore(app.store).setLinkValue(puzzle.list, puzzle.id, value);
    closeDialogs();
    const play = beginPlay(app, puzzle);
    if (puzzle.start > app.controller.state().today) tellStart(puzzle);
    else app.go(play.routeTo(play.wordToOpen()));
  }
  draw(false);
  const dialog = openDialog(
    t("made-title"),
    puzzle.title && h("p", {}, h("b", {}, playersText(puzzle.title))),
    view,
    actions(
      button(t("made-play"), playIt, true),
      button(t("result-start-table"), () => addToTable(app, puzzle, result)),
    ),
  );
}
