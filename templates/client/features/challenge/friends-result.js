// Shows whoever made a challenge how a friend did.

import { closeDialogs } from "../../platform/history.js";
import { t } from "../../platform/messages.js";
import { actions, button, hint, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { written } from "../../ui/letters.js";
import { scoredRow } from "../../ui/scored-row.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { App } from "../../main.js" */
/** @import { Board } from "../../rules/round.js" */

/**
 * @param {App} app
 * @param {Board} challenge As the friend played it.
 * @param {Route} route For a maker who wants to play it anyway.
 */
export function showFriendsResult(app, { answer, guesses }, route) {
  function play() {
    closeDialogs();
    app.go(route);
  }
  openDialog(
    t("made-title"),
    hint(t("made-hint")),
    h(
      "section",
      { class: "small-board" },
      h("h3", { translate: "no" }, h("bdi", {}, written(answer))),
      guesses.map((guess) => scoredRow(guess, answer)),
    ),
    actions(button(t("made-play"), play)),
  );
}
