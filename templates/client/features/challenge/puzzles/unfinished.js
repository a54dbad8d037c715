// Links back to each puzzle that has words left.

import { t } from "../../../platform/messages.js";
import { button, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { decodePuzzle } from "./code.js";
import { unfinishedKeyPrefix } from "./receive.js";
import { alphabetOf, createPlay } from "./route.js";

/** @import { App } from "../../../main.js" */

/**
 * For the menu: a link, or if there are several, a button that lists them.
 * @param {App} app
 */
export function backToPuzzle(app) {
  const here = app.controller.state().route.hash;
  const others = unfinished(app).filter(({ href }) => href !== here);
  const label = t("back-to-puzzle");
  if (others.length < 2) {
    return others[0] && h("a", { class: "button", href: others[0].href }, label);
  }
  const links = others.map(({ href, name }) => h("a", { class: "button", href }, name));
  return button(label, () => openDialog(label, h("div", { class: "fields" }, links)));
}

/**
 * The address and name of each. Puzzles that turn out to be finished are removed from storage.
 * @param {App} app
 */
function unfinished(app) {
  const { list, store } = app;
  return store.keys(unfinishedKeyPrefix(app)).sort().flatMap((key) => {
    const value = store.get(key) ?? "";
    const puzzle = decodePuzzle(value.split(".")[0], list.id, alphabetOf(app));
    if (!puzzle) return [];
    const href = `#puzzle=${value}`;
    const play = createPlay(app, puzzle, [], href);
    const next = play.firstUnfinished();
    if (next >= 0) return { href, name: play.describe(next) || t("kind-puzzle") };
    store.remove(key);
    return [];
  });
}
