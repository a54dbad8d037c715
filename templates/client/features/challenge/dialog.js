// Makes a challenge link from any accepted word.

import { config } from "../../platform/config.js";
import { phrase, t } from "../../platform/messages.js";
import { fold } from "../../rules/keys.js";
import { lengthOf, plain } from "../../rules/word.js";
import { hint, openDialog, tell } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { word } from "../../ui/letters.js";
import { thisRound } from "../share/dialog.js";
import { hasShareSheet, send } from "../share/send.js";
import { invitation } from "../share/texts.js";

/** @import { App } from "../../main.js" */

/** @param {App} app */
export function openChallenge(app) {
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
    } else tell(t("refused-length", { count }));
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
    app.game.state().round.finished && thisRound(app),
  );
}
