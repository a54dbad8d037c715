// Makes a puzzle of the player's own words. One accepted word, with nothing more, is a challenge.

import { config } from "../../../platform/config.js";
import { phrase, t } from "../../../platform/messages.js";
import { addDays, isDate } from "../../../rules/dates.js";
import { oneLine } from "../../../rules/link-code.js";
import { isDated, isOver, USUAL_GAME_ID } from "../../../rules/round.js";
import { savedRounds } from "../../../storage/all-saves.js";
import { createPuzzleStore } from "../../../storage/puzzles.js";
import { actions, hint, openDialog, tell } from "../../../ui/dialog.js";
import { find, findAll, h, replace } from "../../../ui/dom.js";
import { send, sendLinkLabel } from "../../shared/send.js";
import { invitation, offerAsChallenge } from "../invitation.js";
import { otherAlphabetFor } from "./alphabets.js";
import { compressPuzzle, inLanguage, LIMITS, makePuzzle } from "./code.js";
import { playersPuzzles } from "./collection.js";
import { readDraft, removeDraft, storeDraft } from "./draft.js";
import { createLanguageField } from "./language-field.js";
import { addressOf, alphabetOf } from "./links.js";
import { describeRows, previewItems } from "./preview.js";
import { rowsIn } from "./rows.js";

/** @import { App } from "../../../main.js" */
/** @import { Fault, Puzzle } from "./code.js" */
/** @import { Row } from "./rows.js" */

/**
 * A row as the draft's `toggled` has it.
 * @param {Row} row
 */
const keyOf = ({ word, clue }) => `${word}\t${clue}`;

/** @param {App} app */
export function openPuzzleMaker(app) {
  const listAlphabet = alphabetOf(app);
  const draft = readDraft(app.store);
  const words = h("textarea", {
    "data-puzzle-words": true,
    rows: 3,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": "puzzle-hint",
  });
  const title = h("input", { dir: "auto", maxlength: LIMITS.title, autocomplete: "off" });
  const start = h("input", { type: "date", max: "2999-12-31" });
  for (const [name, field] of Object.entries({ words, title, start })) {
    field.value = draft[/** @type {"words" | "title" | "start"} */ (name)];
    field.addEventListener("input", () => change({ [name]: field.value }));
  }
  const languageField = createLanguageField(listAlphabet, (language) => change({ language }));
  const columnNames = {
    clues: t("puzzle-headings").toLowerCase().split(/\s*,\s*/),
    languages: languageField.names.map((name) => name.toLowerCase()),
  };
  const outline = h("p", { "aria-live": "polite" });
  const preview = h("ul", { class: "puzzle-preview" });

  /** @param {Row} row */
  function isIncluded(row) {
    const isToggled = draft.toggled.includes(keyOf(row));
    return row.isHeading ? isToggled : !isToggled;
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  function toggle(row, index) {
    const others = draft.toggled.filter((key) => key !== keyOf(row));
    change({ toggled: others.length < draft.toggled.length ? others : [...others, keyOf(row)] });
    findAll("input", preview)[index].focus({ preventScroll: true });
  }

  /** @param {Partial<typeof draft>} changes */
  function change(changes) {
    storeDraft(app.store, Object.assign(draft, changes));
    replace(find(".dialog-status", dialog));
    current = update();
  }

  /** Shows how the draft is read, and makes its puzzle. */
  function update() {
    const allRows = rowsIn(draft.words, columnNames);
    const rows = allRows.filter(isIncluded);
    const texts = rows.map(({ word }) => word);
    const language = languageField.update(texts, draft.language);
    const otherAlphabet = otherAlphabetFor(texts, language, listAlphabet);
    const alphabet = language ? otherAlphabet ?? listAlphabet : undefined;
    replace(outline, describeRows(rows));
    replace(preview, previewItems(allRows, alphabet, isIncluded, toggle));

    const form = {
      title: oneLine(draft.title),
      start: isDate(draft.start) ? draft.start : "",
      rows: rows.map(({ word, clue }) => [word, clue]),
    };
    const withLanguage = otherAlphabet ? inLanguage(form, otherAlphabet) : form;
    return { language, ...prepare(makePuzzle(withLanguage, app.list.id, listAlphabet)) };
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const submitted = current;
    const { language, made, compressed } = submitted;
    if (!language) {
      tell(languageField.question());
      return languageField.focus();
    }
    if ("fault" in made) return refuse(made.fault, made.text);
    const spoiler = spoilerIn(app, made, isChallenge(app, made));
    if (spoiler) return refuse("daily", spoiler.text);
    const isSent = await sendPuzzle(app, compressed.puzzle ?? await compressed.ready ?? made);
    if (isSent && submitted === current) removeDraft(app.store);
  }

  let current = update();
  const dialog = openDialog(
    t("challenge"),
    h(
      "form",
      { class: "fields puzzle-maker", onsubmit },
      h("label", {}, t("puzzle-words"), words),
      h("p", { class: "hint", id: "puzzle-hint" }, t("puzzle-hint", LIMITS)),
      languageField.element,
      outline,
      preview,
      h(
        "details",
        { open: Boolean(draft.title || draft.start) },
        h("summary", {}, t("puzzle-more")),
        h("label", {}, t("puzzle-title"), title),
        h("label", {}, t("puzzle-start"), start),
        hint(t("puzzle-start-hint")),
      ),
      actions(
        h(
          "button",
          { class: "button primary", "data-action": "puzzle-link" },
          sendLinkLabel(),
        ),
      ),
    ),
    offerAsChallenge(app),
    playersPuzzles(app),
  );
}

/**
 * Compresses a puzzle before its link is asked for, because Safari shares and copies only while it
 * handles the tap. `compressed.puzzle` is set once `compressed.ready` has resolved to it.
 * @param {Puzzle | Fault} made
 */
function prepare(made) {
  /** @type {{ready?: Promise<Puzzle>, puzzle?: Puzzle}} */
  const compressed = {};
  if (!("fault" in made)) {
    compressed.ready = compressPuzzle(made).then((puzzle) => compressed.puzzle = puzzle);
  }
  return { made, compressed };
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function isChallenge({ list }, { entries, title, start, language }) {
  const [{ answer, clue, breaks }, ...more] = entries;
  const isBare = !more.length && !clue && !title && !start && !Object.keys(breaks).length;
  return isBare && language === config.list.language && list.accepted.has(answer);
}

/**
 * Resolves to whether the link was shared or copied.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function sendPuzzle(app, puzzle) {
  const stored = createPuzzleStore(app.store);
  const { today } = app.controller.state();
  if (isChallenge(app, puzzle)) {
    const [{ answer }] = puzzle.entries;
    stored.markMade(puzzle.list, answer, today);
    return send(invitation({ answer, guesses: [], tries: app.list.tries }));
  }
  stored.markMade(puzzle.list, puzzle.id, today);
  stored.setLinkValue(puzzle.list, puzzle.id, puzzle.code);
  const values = { count: puzzle.entries.length, title: config.title };
  return send(`${t("puzzle-invitation", values)}\n${addressOf(puzzle)}`);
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
