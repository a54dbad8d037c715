// The question before a guess that the clues already rule out.

import { t } from "../messages.js";
import { describeBreach } from "../views/status.js";
import { confirm } from "./dialog.js";

/** @import { App } from "../main.js" */
/** @import { Breach } from "../rules/clues.js" */

/** @param {App} app @param {Breach} breach */
export function open({ game, submit }, breach) {
  if (document.querySelector("dialog[open]")) return;
  const situation = () => JSON.stringify(game.state());
  const asked = situation();
  const question = describeBreach(breach);
  confirm(
    { title: t("doubt"), question, yes: t("doubt-play"), no: t("doubt-change") },
    // Another tab, or midnight, may have changed the round in the meantime.
    () => submit(situation() === asked),
  );
}
