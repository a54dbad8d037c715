// The menu. Its contents are in the document, where a site's own templates can change them.

import { isLeftOut } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { isOver, isUnderWay } from "../rules/round.js";
import { openDialog } from "../ui/dialog.js";
import { find, h } from "../ui/dom.js";
import { boardChoice } from "./boards/offers.js";
import { decodeChallenge } from "./challenge/code.js";
import { canReview } from "./coach/ask.js";
import { backToPuzzle } from "./challenge/puzzles/unfinished.js";

/** @import { App } from "../main.js" */

const contents = [...find("#menu").children];

/** @param {App} app */
export function openMenu(app) {
  const { round } = app.game.state();
  const hasHint = round.kind === "practice" && !isOver(round) && canReview(round, app.list);
  const forThisRound = [
    ...isLeftOut("challenge") ? [] : [backToChallenge(app), backToPuzzle(app)],
    hasHint && h("button", { class: "button", "data-action": "hint" }, t("hint")),
    isUnderWay(round) && h("button", { class: "button", "data-action": "give-up" }, t("give-up")),
  ];
  openDialog(
    t("menu"),
    forThisRound.some(Boolean) && h("div", { class: "menu-actions menu-round" }, forThisRound),
    contents[0],
    !isLeftOut("boards") && boardChoice(app),
    contents.slice(1),
  );
}

/**
 * A link to the latest challenge, if the player left it before its end.
 * @param {App} app
 */
function backToChallenge({ game, list, saves, prefs }) {
  const code = prefs.get(`challenge:${list.id}`) ?? "";
  const answer = decodeChallenge(list.id, code)?.answer;
  if (!answer || game.state().route.mode === "challenge") return;
  const rounds = saves.all(list.id).filter((round) => `${round.answers}` === answer);
  if (rounds.some((round) => !["practice", "puzzle"].includes(round.kind) && isOver(round))) return;
  return h("a", { class: "button", href: `#challenge=${code}` }, t("back-to-challenge"));
}
