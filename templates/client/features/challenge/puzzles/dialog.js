// Makes a puzzle of the player's own words. One accepted word, with nothing more, is a challenge.

import { config } from "../../../platform/config.js";
import { phrase, t } from "../../../platform/messages.js";
import { addDays, isDate } from "../../../rules/dates.js";
import { oneLine } from "../../../rules/link-code.js";
import { isDated, isOver, USUAL_GAME_ID } from "../../../rules/round.js";
import { savedRounds } from "../../../storage/all-saves.js";
import { actions, hint, openDialog, tell } from "../../../ui/dialog.js";
import { find, h, replace } from "../../../ui/dom.js";
import { hasShareSheet, send } from "../../shared/send.js";
import { invitation, offerAsChallenge } from "../invitation.js";
import { LIMITS, makePuzzle, rowsIn } from "./code.js";
import { noteMade } from "../maker.js";
import { alphabetOf, puzzleLink } from "./route.js";

/** @import { App } from "../../../main.js" */
/** @import { Puzzle } from "./code.js" */

/** What was in the field when the dialog closed, unless its link was made. */
let unsent = "";

/** @param {App} app */
export function openPuzzleMaker(app) {
  const words = h("textarea", {
    "data-puzzle-words": true,
    rows: 3,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": "puzzle-hint",
  });
  const outline = h("p", { "aria-live": "polite" });
  const rows = () => rowsIn(words.value, t("puzzle-headings").toLowerCase().split(/\s*,\s*/));
  words.value = unsent;
  replace(outline, describeRows(rows()));
  words.addEventListener("input", () => {
    unsent = words.value;
    replace(outline, describeRows(rows()));
    replace(find(".dialog-status", dialog));
  });
  const title = h("input", { dir: "auto", maxlength: LIMITS.title, autocomplete: "off" });
  const start = h("input", { type: "date", max: "2999-12-31" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const form = {
      title: oneLine(title.value),
      start: isDate(start.value) ? start.value : "",
      rows: rows(),
    };
    const puzzle = makePuzzle(form, app.list.id, alphabetOf(app));
    if ("fault" in puzzle) return refuse(puzzle.fault, puzzle.text);
    const [{ answer, clue, breaks }, ...more] = puzzle.entries;
    const isBare = !more.length && !clue && !form.title && !form.start &&
      !Object.keys(breaks).length;
    const isChallenge = isBare && app.list.accepted.has(answer);
    const spoiler = spoilerIn(app, puzzle, isChallenge);
    if (spoiler) return refuse("daily", spoiler.text);
    unsent = "";
    if (isChallenge) {
      noteMade(app, answer);
      return send(invitation({ answer, guesses: [], tries: app.list.tries }));
    }
    noteMade(app, puzzle.id);
    const values = { count: puzzle.entries.length, title: config.title };
    send(`${t("puzzle-invitation", values)}\n${puzzleLink(puzzle)}`);
  }

  const dialog = openDialog(
    t("challenge"),
    h(
      "form",
      { class: "fields", onsubmit },
      h("label", {}, t("puzzle-words"), words),
      outline,
      h("p", { class: "hint", id: "puzzle-hint" }, t("puzzle-hint", LIMITS)),
      h(
        "details",
        {},
        h("summary", {}, t("puzzle-more")),
        h("label", {}, t("puzzle-title"), title),
        h("label", {}, t("puzzle-start"), start),
        hint(t("puzzle-start-hint")),
      ),
      actions(
        h(
          "button",
          { class: "button primary", "data-action": "puzzle-link" },
          t(hasShareSheet() ? "send-link" : "copy-link"),
        ),
      ),
    ),
    offerAsChallenge(app),
  );
}

/**
 * @param {string} fault
 * @param {string} [text] The word that has it.
 */
function refuse(fault, text) {
  const word = h("bdi", {}, text?.slice(0, LIMITS.word));
  tell(phrase(`puzzle-fault-${fault}`, { ...LIMITS, word }));
}

/**
 * Shows how several lines were read, so that a heading among them is seen.
 * @param {string[][]} rows
 */
function describeRows(rows) {
  if (rows.length < 2) return;
  const [first, last] = [rows[0], rows[rows.length - 1]]
    .map(([text]) => h("bdi", {}, text.slice(0, LIMITS.word)));
  return phrase("puzzle-outline", { count: rows.length, first, last });
}

/**
 * The first word that would spoil a recent daily round, which a friend may not have played yet.
 * Only rounds that the maker has finished are checked, so a refusal gives nothing away to them.
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {boolean} isChallenge A challenge on the usual game's word opens as that daily round, so
 *   it spoils nothing.
 */
function spoilerIn(app, { entries, start }, isChallenge) {
  const yesterday = addDays(app.controller.state().today, -1);
  const recent = savedRounds(app, app.list.id)
    .filter((round) => isDated(round) && isOver(round) && round.date >= yesterday)
    .filter((round) => !isChallenge || round.gameId !== USUAL_GAME_ID);
  return entries.find(({ answer }, index) =>
    recent.some(({ answers, date }) =>
      answers.includes(answer) && (!start || addDays(start, index) <= date)
    )
  );
}
