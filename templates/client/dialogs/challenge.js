// Makes a challenge link from any accepted word.

import { config } from "../config.js";
import { fold } from "../inline/keys.js";
import { phrase, t } from "../messages.js";
import { isOver } from "../rules/round.js";
import { WORD_LENGTH } from "../rules/scoring.js";
import { plain } from "../rules/shape.js";
import { lengthOf } from "../rules/tiles.js";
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
    dir: config.list.direction,
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = field.value.trim();
    const characters = fold(plain(typed), config.list) ?? typed;
    const { accepted, tries } = app.list;
    const answer = [...accepted].find((word) => plain(word) === characters);
    if (answer) return send(invitation({ answer, guesses: [], tries }));
    const [count, ...others] = new Set([...accepted].map(lengthOf));
    if (others.length || lengthOf(characters) >= count) {
      tell(phrase("refused-unknown", { word: word(typed) }));
    } else tell(t(count === WORD_LENGTH ? "refused-too-short" : "refused-length", { count }));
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
