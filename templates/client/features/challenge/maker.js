// Marking what was made here, and showing a challenge's maker how a friend did.

import { closeDialogs } from "../../platform/history.js";
import { t } from "../../platform/messages.js";
import { createPuzzleStore } from "../../storage/puzzles.js";
import { actions, button, hint, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { scoredRow } from "../../ui/scored-row.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { App } from "../../main.js" */

/**
 * @param {App} app
 * @param {string} subject A puzzle's id, or a challenge's word.
 */
export const noteMade = ({ controller, list, store }, subject) =>
  createPuzzleStore(store).markMade(list.id, subject, controller.state().today);

/** @type {(app: App, subject: string) => boolean} */
export const hasMade = ({ list, store }, subject) =>
  Boolean(createPuzzleStore(store).madeOn(list.id, subject));

/**
 * @param {App} app
 * @param {{text: string, answer: string, guesses: string[]}[]} words
 * @param {Route} route For a maker who wants to play it anyway.
 */
export function showFriendsResult(app, words, route) {
  function play() {
    closeDialogs();
    app.go(route);
  }
  openDialog(
    t("made-title"),
    hint(t("made-hint")),
    words.map(({ text, answer, guesses }) =>
      h(
        "section",
        { class: "small-board" },
        h("h3", { translate: "no" }, h("bdi", {}, text)),
        guesses.map((guess) => scoredRow(guess, answer)),
      )
    ),
    actions(button(t("made-play"), play)),
  );
}
