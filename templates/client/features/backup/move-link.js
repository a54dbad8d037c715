// A move link, which contains the player's history. Opening one asks first, and then restores it.
// Either the player made it in another browser, or the site's old address hands it over.

import { DAILY } from "../../game/routes.js";
import { config } from "../../platform/config.js";
import { formatNumber, t } from "../../platform/messages.js";
import { hash } from "../../rules/hash.js";
import { readBackup, summarizeBackup } from "../../storage/backup.js";
import { decodeMove } from "../../storage/move-code.js";
import { actions, askFirst, button, hint, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { showNotice } from "../../ui/notices.js";
import { playersPlace } from "../../ui/place.js";
import { alsoIncluded, restore, showReport } from "./restore.js";

/** @import { App } from "../../main.js" */
/** @import { Backup } from "../../storage/backup.js" */
/** @import { Report } from "./restore.js" */

/** @type {Record<string, string>} The message for each fault that does not mean a damaged link. */
const REFUSALS = {
  "newer": "import-newer",
  "other-site": "import-other-site",
  "old-browser": "link-old-browser",
};

/**
 * Opens a link that the player made. Anyone can make one, so the easy answer is no.
 * @param {App} app
 * @param {string} code
 */
export async function receiveMove(app, code) {
  const history = await readCode(app, code);
  if (!history) return;
  const games = t("move-games", { count: history.backup.rounds.length });
  const question = [games, ...describeRest(history.backup), t("move-question")];
  askFirst(
    { title: t("move"), question: question.join(" "), yes: t("move-yes"), no: t("cancel") },
    () => openReport(app, t("move"), restore(app, history.backup, { isOwn: true })),
  );
}

/**
 * Opens what the site's old address hands over. It does so on every visit, so a history that was
 * accepted before is not asked about again.
 * @param {App} app
 * @param {string} value The code, and after a `&` the address that the player was on their way to.
 */
export async function receiveHandOver(app, value) {
  const [code, onward = ""] = value.split(/&(.*)/);
  const history = await readCode(app, code);
  if (!history) return;
  const { backup, fingerprint } = history;
  if (app.prefs.get("handed-over") === fingerprint) return void setTimeout(() => goOn(onward));

  let isAccepted = false;
  function accept() {
    isAccepted = true;
    question.close();
    const report = restore(app, backup, { isOwn: true });
    app.prefs.set("handed-over", fingerprint);
    playersPlace().settle();
    if (onward && !report.needsReading) return goOn(onward);
    openReport(app, t("moved"), report).addEventListener("close", () => goOn(onward));
  }
  const keep = { class: "button primary", "data-action": "confirm", autofocus: true };
  const contents = [t("moved-games", { count: backup.rounds.length }), ...describeRest(backup)];
  const question = openDialog(
    t("moved"),
    h("p", {}, contents.join(" ")),
    hint(t("moved-question")),
    actions(
      h("button", { ...keep, onclick: accept }, t("moved-yes")),
      button(t("cancel"), () => question.close()),
    ),
  );
  question.addEventListener("close", () => isAccepted || goOn(onward));
}

/**
 * Opens the daily game. If the code is not a history of this site, it says why and gives nothing.
 * @param {App} app
 * @param {string} code
 */
async function readCode(app, code) {
  const found = await decodeMove(code);
  const backup = "fault" in found ? found.fault : readBackup(found.backup, config.site);
  app.controller.open(DAILY);
  if (typeof backup === "string" || "fault" in found) {
    return void showNotice(REFUSALS[String(backup)] ?? "move-damaged", { isAboutRound: true });
  }
  return { backup, fingerprint: hash(found.backup).toString(36) };
}

/**
 * The sentences that say what a history holds besides its games.
 * @param {Backup} backup
 */
function describeRest(backup) {
  const { friends, puzzles, made, results, aside } = summarizeBackup(backup);
  const things = Object.entries({ friends, puzzles, "puzzle-yours": made, results })
    .filter(([, count]) => count > 0)
    .map(([key, count]) => `${t(key)} (${formatNumber(count)})`);
  if (backup.settings.length) things.push(t("settings"));
  return [alsoIncluded(things), aside > 0 && t("move-aside", { count: aside })].filter(Boolean);
}

/**
 * @param {App} app
 * @param {string} title
 * @param {Report} report
 */
function openReport(app, title, report) {
  const details = h("div", {});
  const dialog = openDialog(
    title,
    details,
    actions(button(t("close"), () => dialog.close(), true)),
  );
  showReport(app, report, details);
  return dialog;
}

/**
 * @param {string} onward A round's address without its `#`, or `/` and a page's path in this site.
 */
function goOn(onward) {
  if (!onward) return;
  if (!onward.startsWith("/")) return location.replace(`#${onward}`);
  const { root } = playersPlace();
  const { href } = new URL(`.${onward}`, root);
  if (href.startsWith(root)) location.replace(href);
}
