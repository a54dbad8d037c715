// For whoever made a puzzle or a challenge: how a friend did, without playing it.

import { closeDialogs } from "../../platform/history.js";
import { t } from "../../platform/messages.js";
import { hash } from "../../rules/hash.js";
import { actions, button, hint, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { scoredRow } from "../../ui/scored-row.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { App } from "../../main.js" */

/**
 * @param {App} app
 * @param {string} subject A puzzle's id, or a challenge's word.
 */
const keyOf = ({ list }, subject) => `made:${hash(`${list.id}:${subject}`).toString(36)}`;

/** @type {(app: App, subject: string) => void} */
export const noteMade = (app, subject) => app.store.set(keyOf(app, subject), "yes");

/** @type {(app: App, subject: string) => boolean} */
export const hasMade = (app, subject) => Boolean(app.store.get(keyOf(app, subject)));

/**
 * @param {App} app
 * @param {{text: string, answer: string, guesses: string[]}[]} words
 * @param {Route} route For a maker who wants to play it anyway.
 * @param {string} [title] The puzzle's.
 */
export function showFriendsResult(app, words, route, title) {
  const solved = words.filter(({ answer, guesses }) => guesses.includes(answer));
  function play() {
    closeDialogs();
    app.go(route);
  }
  openDialog(
    t("made-title"),
    title && h("p", { translate: "no" }, h("b", {}, h("bdi", {}, title))),
    hint(t("made-hint")),
    words.length > 1 &&
      h("p", {}, t("puzzle-found", { found: solved.length, count: words.length })),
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
