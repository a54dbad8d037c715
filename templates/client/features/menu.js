// The menu. Its contents are in the document, where a site's own templates can change them.

import { t } from "../platform/messages.js";
import { isUnderWay } from "../rules/round.js";
import { openDialog } from "../ui/dialog.js";
import { find, h } from "../ui/dom.js";
import { contributions } from "./shared/feature.js";

/** @import { App } from "../main.js" */

const [fixedButtons, ...linksAndFooter] = find("#menu").children;

/** @param {App} app */
export function openMenu(app) {
  const { round } = app.controller.state();
  const forThisRound = [
    ...contributions(app, (feature) => feature.menuButtons?.(app)),
    isUnderWay(round) && h("button", { class: "button", "data-action": "give-up" }, t("give-up")),
  ];
  // This one is not in the document, so that a site with its own game.html has it too.
  if (!fixedButtons.querySelector("[data-action=paste]")) {
    fixedButtons.append(h("button", { class: "button", "data-action": "paste" }, t("paste")));
  }
  openDialog(
    t("menu"),
    forThisRound.some(Boolean) && h("div", { class: "menu-actions menu-round" }, forThisRound),
    fixedButtons,
    contributions(app, (feature) => feature.menuSection?.(app)),
    linksAndFooter,
  );
}
