// The puzzles that the player has made, begun or finished, on any of the site's lists.

import { config } from "../../../platform/config.js";
import { t } from "../../../platform/messages.js";
import { isDate } from "../../../rules/dates.js";
import { totalsOf } from "../../../rules/marks.js";
import { createPuzzleStore } from "../../../storage/puzzles.js";
import { h, replace } from "../../../ui/dom.js";
import { openClassTable } from "./class-table.js";
import { hrefOf, readPuzzle } from "./links.js";
import { outcomeOf, playersRounds } from "./rounds.js";
import { nameOf, playersText } from "./solver-view.js";

/** @import { App } from "../../../main.js" */
/** @import { Puzzle } from "./code.js" */

/** More puzzles than this are listed only on request. */
const FIRST_PUZZLES = 4;

/**
 * A section with a link to each puzzle. It is filled in as soon as their codes are read.
 * @param {App} app
 */
export function playersPuzzles(app) {
  const section = h("section", { class: "puzzles", hidden: true });
  summaries(app).then((puzzles) => {
    const items = puzzles.map((summary) => listItem(app, summary));
    const rest = items.slice(FIRST_PUZZLES);
    replace(
      section,
      h("h3", {}, t("puzzles")),
      h("ul", {}, items.slice(0, FIRST_PUZZLES)),
      rest.length > 0 && h("details", {}, h("summary", {}, t("more-below")), h("ul", {}, rest)),
    );
    section.hidden = !items.length;
  });
  return section;
}

/**
 * The latest first, but those that the player has finished last.
 * @param {App} app
 */
async function summaries(app) {
  const stored = createPuzzleStore(app.store).all()
    .filter(({ list }) => Object.hasOwn(config.listNames, list));
  const read = await Promise.all(stored.map(({ list, code }) => readPuzzle(app, list, code)));
  return read.flatMap((puzzle) => puzzle ? summarize(app, puzzle) : [])
    .sort((a, b) => Number(a.isFinished) - Number(b.isFinished) || b.date.localeCompare(a.date));
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function summarize(app, puzzle) {
  const stored = createPuzzleStore(app.store);
  const madeOn = stored.madeOn(puzzle.list, puzzle.id);
  const rounds = playersRounds(app, puzzle);
  const { played, found } = totalsOf(rounds.map(outcomeOf));
  const dates = [madeOn, ...rounds.map((round) => round?.date)].filter(isDate).sort();
  return {
    puzzle,
    played,
    found,
    isMade: Boolean(madeOn),
    isFinished: !madeOn && played === rounds.length,
    results: stored.solversOf(puzzle.list, puzzle.id).length,
    // A puzzle that has been opened and has no guess yet is the newest.
    date: dates.at(-1) ?? (madeOn ? "" : app.controller.state().today),
  };
}

/**
 * A puzzle that was made here opens its table, and any other its next word.
 * @param {App} app
 * @param {ReturnType<typeof summarize>} summary
 */
function listItem(app, { puzzle, played, found, isMade, isFinished, results }) {
  const count = puzzle.entries.length;
  const resultCount = t("results-count", { count: results });
  let status = t("puzzle-played", { played, count });
  if (isFinished) status = t("puzzle-found", { found, count });
  if (isMade) status = `${t("puzzle-yours")} · ${resultCount}`;

  /** @param {Event} event */
  function openTable(event) {
    event.preventDefault();
    openClassTable(app, puzzle);
  }
  const link = h(
    "a",
    // With `data-fixed`, following the link does not count as choosing its list.
    { "data-puzzle": true, "data-fixed": true, href: hrefOf(app, puzzle) },
    h("b", {}, playersText(nameOf(app, puzzle))),
    " ",
    h("small", {}, status),
  );
  if (isMade) link.addEventListener("click", openTable);
  const tableButton = h("button", { class: "link", onclick: openTable }, resultCount);
  return h("li", {}, link, !isMade && results > 0 && tableButton);
}
