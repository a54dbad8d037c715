// The menu. Its contents are in the document, where a site's own templates can change them.

import { t } from "../messages.js";
import { decodeChallenge } from "../rules/challenge.js";
import { canReview } from "../rules/reviewable.js";
import { isOver, isUnderWay } from "../rules/round.js";
import { preferences } from "../storage/preferences.js";
import { find, h } from "../views/dom.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../main.js" */

const contents = [...find("#menu").children];

/** @param {App} app */
export function open(app) {
  const { round } = app.game.state();
  const canGiveUp = isUnderWay(round) && "giveUp" in app.game;
  // The first main.js, which has no `showProgress`, knows of no hint either.
  const hasHint = round.kind === "practice" && !isOver(round) && "showProgress" in app &&
    canReview(round, app.list);
  const forThisRound = [
    backToChallenge(app),
    hasHint && h("button", { class: "button", "data-action": "hint" }, t("hint")),
    canGiveUp && h("button", { class: "button", "data-action": "give-up" }, t("give-up")),
  ];
  openDialog(
    t("menu"),
    forThisRound.some(Boolean) && h("div", { class: "menu-actions menu-round" }, forThisRound),
    contents,
  );
}

/**
 * A link to the latest challenge, if the player left it before its end.
 * @param {App} app
 */
function backToChallenge({ game, list, saves, store }) {
  const code = preferences(store).get(`challenge:${list.id}`) ?? "";
  const answer = decodeChallenge(list.id, code)?.answer;
  if (!answer || game.state().route.mode === "challenge") return;
  const rounds = saves.all(list.id).filter((round) => round.answer === answer);
  if (rounds.some((round) => round.kind !== "practice" && isOver(round))) return;
  return h("a", { class: "button", href: `#challenge=${code}` }, t("back-to-challenge"));
}
