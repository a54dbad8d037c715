// Adds a backup to what this device has, and reports what that changed.

import { config } from "../../platform/config.js";
import { formatDate } from "../../platform/date-format.js";
import { t } from "../../platform/messages.js";
import { isDated, isOver, isWon } from "../../rules/round.js";
import { mergeBackup } from "../../storage/backup.js";
import { tell } from "../../ui/dialog.js";
import { h, replace } from "../../ui/dom.js";
import { findGame } from "../shared/games.js";
import { otherLists } from "../shared/other-lists.js";

/** @import { App } from "../../main.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { Backup, Clash } from "../../storage/backup.js" */

/**
 * @typedef {object} Report
 * @property {string} summary
 * @property {Clash[]} clashes
 * @property {boolean} needsReading Something clashed, or could not be saved.
 */

/**
 * @param {App} app
 * @param {Backup} backup
 * @param {{isOwn?: boolean}} [options] Whether the player has said that the backup is theirs.
 * @returns {Report}
 */
export function restore(app, backup, options) {
  const { games, clashes, settings, friends, puzzles } = mergeBackup(app, backup, options);
  // The page rereads storage, as it does after a change in another tab.
  dispatchEvent(new Event("storage"));
  if (!app.store.isAllSaved()) {
    return { summary: t("cannot-save"), clashes: [], needsReading: true };
  }
  const added = Object.entries({ friends, puzzles, settings }).filter(([, count]) => count > 0);
  const sentences = [
    (games > 0 || !backup.rounds.length) && t("imported", { count: games }),
    clashes.length > 0 && t("import-clashes", { count: clashes.length }),
    !games && !clashes.length && backup.rounds.length > 0 && t("imported-nothing"),
    alsoIncluded(added.map(([key]) => t(key))),
    backup.aside.length > 0 && t("move-aside", { count: backup.aside.length }),
  ];
  const summary = sentences.filter(Boolean).join(" ");
  return { summary, clashes, needsReading: clashes.length > 0 };
}

/**
 * The sentence that names what came along with the games, or an empty text if nothing did.
 * @param {string[]} things
 */
export function alsoIncluded(things) {
  return things.length ? t("also-included", { things: things.join(", ") }) : "";
}

/**
 * Tells the summary in the open dialog, and lists the clashes and the other lists that have games.
 * @param {App} app
 * @param {Report} report
 * @param {HTMLElement} details An element of that dialog.
 */
export async function showReport(app, { summary, clashes }, details) {
  tell(summary);
  const items = clashes.map((clash) => h("li", {}, describeClash(app, clash)));
  replace(details, items.length > 0 && h("ul", { class: "clashes" }, items));
  details.append(await otherLists(app, app.controller.state().today) || "");
  details.firstElementChild?.scrollIntoView({ block: "center" });
}

/**
 * @param {App} app
 * @param {Clash} clash
 */
function describeClash(app, { here, inBackup, keepsBackup }) {
  /** @param {Round} round */
  function result(round) {
    const result = isWon(round)
      ? t("clash-won", { count: round.guesses.length })
      : t(isOver(round) ? "clash-lost" : "clash-unfinished");
    return round.kind === "archive" ? t("clash-late", { result }) : result;
  }
  const titleKey = findGame(app, here.gameId)?.titleKey;
  const heading = [
    isDated(here) ? formatDate(here.date) : t(`kind-${here.kind}`),
    config.listNames[here.list] ?? here.list,
    titleKey && t(titleKey),
  ];
  const results = { here: result(here), backup: result(inBackup) };
  return [
    h("b", {}, heading.filter(Boolean).join(", ")),
    t(keepsBackup ? "clash-backup" : "clash-here", results),
  ];
}
