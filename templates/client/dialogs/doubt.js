// The question before a guess that the clues already rule out.

import { t } from "../messages.js";
import { describeBreach } from "../views/status.js";
import { confirm } from "./dialog.js";

/** @import { App } from "../main.js" */
/** @import { Breach } from "../rules/clues.js" */

/**
 * @param {App} app
 * @param {Breach} breach
 * @param {string} asked The state as JSON. Typing, another tab or midnight may change it.
 */
export function open({ game, submit }, breach, asked) {
  const stillHolds = () => JSON.stringify(game.state()) === asked;
  if (!stillHolds() || document.querySelector("dialog[open]")) return;
  const question = [t("doubt-clue"), " ", ...describeBreach(breach)];
  confirm(
    { title: t("doubt"), question, yes: t("doubt-play"), no: t("doubt-change") },
    () => submit(stillHolds()),
  );
}
