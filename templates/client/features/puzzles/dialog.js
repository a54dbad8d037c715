// Makes a puzzle of the player's own words. One accepted word, with nothing more, is a challenge.

import { config } from "../../platform/config.js";
import { phrase, t } from "../../platform/messages.js";
import { isDate } from "../../rules/dates.js";
import { oneLine } from "../../rules/link-code.js";
import { actions, hint, openDialog, tell } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { canSendOn, thisRound } from "../share/dialog.js";
import { hasShareSheet, send } from "../share/send.js";
import { invitation } from "../share/texts.js";
import { LIMITS, makePuzzle, rowsIn } from "./code.js";
import { noteMade } from "./maker.js";
import { alphabetOf, puzzleLink } from "./route.js";

/** @import { App } from "../../main.js" */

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
  const title = h("input", { dir: "auto", maxlength: LIMITS.title, autocomplete: "off" });
  const start = h("input", { type: "date", max: "2999-12-31" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const draft = {
      title: oneLine(title.value),
      start: isDate(start.value) ? start.value : "",
      rows: rowsIn(words.value),
    };
    const puzzle = makePuzzle(draft, app.list.id, alphabetOf(app));
    if ("fault" in puzzle) {
      const word = h("bdi", {}, puzzle.text?.slice(0, LIMITS.word));
      return tell(phrase(`puzzle-fault-${puzzle.fault}`, { ...LIMITS, word }));
    }
    const [{ answer, clue, breaks }, ...more] = puzzle.entries;
    const isBare = !more.length && !clue && !draft.title && !draft.start &&
      !Object.keys(breaks).length;
    if (isBare && app.list.accepted.has(answer)) {
      noteMade(app, answer);
      return send(invitation({ answer, guesses: [], tries: app.list.tries }));
    }
    noteMade(app, puzzle.id);
    const values = { count: puzzle.entries.length, title: config.title };
    send(`${t("puzzle-invitation", values)}\n${puzzleLink(puzzle)}`);
  }

  openDialog(
    t("challenge"),
    h(
      "form",
      { class: "fields", onsubmit },
      h("label", {}, t("puzzle-words"), words),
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
    canSendOn(app.game.state().round) && thisRound(app),
  );
}
