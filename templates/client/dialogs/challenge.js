// Makes a challenge link from any accepted word.

import { config } from "../config.js";
import { fold } from "../inline/keys.js";
import { phrase, t } from "../messages.js";
import { isOver } from "../rules/round.js";
import { WORD_LENGTH } from "../rules/scoring.js";
import { invitation } from "../sharing.js";
import { h, word } from "../views/dom.js";
import { hint, openDialog, tell } from "./dialog.js";
import { hasShareSheet, send } from "./send.js";
import { thisRound } from "./sharing.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export function open(app) {
  const field = h("input", {
    class: "word-field",
    lang: config.list.language,
    maxlength: 4 * WORD_LENGTH,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = field.value.trim();
    const answer = fold(typed, config.list) ?? typed;
    if (app.list.accepted.has(answer)) send(invitation({ answer, guesses: [] }));
    else if ([...answer].length < WORD_LENGTH) tell(t("refused-too-short"));
    else tell(phrase("refused-unknown", { word: word(typed) }));
  }

  openDialog(
    t("challenge"),
    hint(t("challenge-hint")),
    h(
      "form",
      { class: "field-row", onsubmit },
      h("label", {}, t("challenge-word"), field),
      h("button", { class: "button primary" }, t(hasShareSheet() ? "send-link" : "copy-link")),
    ),
    isOver(app.game.state().round) && thisRound(app),
  );
}
