// Backing up, restoring and erasing the player's data.

import { config } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { withDate } from "../../platform/sentences.js";
import { isDate } from "../../rules/dates.js";
import { exportBackup, MAX_BACKUP_BYTES, readBackup } from "../../storage/backup.js";
import { encodeMove } from "../../storage/move-code.js";
import { actions, askFirst, button, hint, openDialog, section, tell } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { shownNotices } from "../../ui/notices.js";
import { gameAddress } from "../../ui/page-address.js";
import { copy, sendLink, sendLinkLabel } from "../shared/send.js";
import { redirectSection } from "./redirect.js";
import { restore, showReport } from "./restore.js";

/** @import { App } from "../../main.js" */
/** @import { Preferences } from "../../storage/preferences.js" */

const MEGABYTES = MAX_BACKUP_BYTES / 1e6;

/** Chat and mail programs cut longer ones short. */
const LONGEST_LINK = 16_000;
/** More than this seldom fit in a link, and compressing them would delay the dialog. */
const MOST_SAVES_IN_A_LINK = 1200;

/**
 * @param {App} app
 * @param {string} [backup] To restore at once.
 */
export function openBackup(app, backup) {
  const { view, restoreText } = importSection(app);
  openDialog(t("backup"), exportSections(app), view, eraseSection(app));
  if (backup) restoreText(backup);
}

/**
 * For the statistics: when the last backup was made, and a button that leads here.
 * @param {App} app
 */
export function backupReminder({ prefs }) {
  const open = h("button", { class: "button", "data-action": "backup" }, t("back-up"));
  return h("section", { class: "split" }, hint(lastBackup(prefs)), open);
}

/**
 * A browser does not tell whether a download was saved, so this only says when one was started.
 * @param {Preferences} prefs
 */
function lastBackup(prefs) {
  const [copied, download] = /** @type {const} */ (["backup", "download"])
    .map((name) => prefs.get(name)).map((date) => isDate(date) ? date : "");
  if (download > copied) return withDate("last-download", download);
  return copied ? withDate("last-backup", copied) : t("no-backup");
}

/** @param {App} app */
function exportSections(app) {
  const { controller, prefs } = app;
  const last = hint(lastBackup(prefs));
  const text = () => exportBackup(app, config.site);

  /** @param {"backup" | "download"} what */
  function noteDate(what) {
    prefs.set(what, controller.state().today);
    last.textContent = lastBackup(prefs);
  }
  function toFile() {
    const file = new Blob([text()], { type: "application/json" });
    const download = `${config.site}-${controller.state().today}.json`;
    h("a", { href: URL.createObjectURL(file), download }).click();
    noteDate("download");
  }
  async function toClipboard() {
    if (await copy(text())) noteDate("backup");
  }
  return [
    shownNotices().includes("redirected")
      ? redirectSection(text)
      : section(t("move"), hint(t("move-hint")), actions(moveButton(app, text, toFile))),
    section(
      t("back-up"),
      hint(t("backup-hint")),
      actions(button(t("export-file"), toFile), button(t("export-copy"), toClipboard)),
      last,
    ),
  ];
}

/**
 * Safari copies only at the moment of a tap, so the link is made beforehand.
 * @param {App} app
 * @param {() => string} text Gives the backup as it is now.
 * @param {() => void} toFile
 */
function moveButton({ store }, text, toFile) {
  let made = { backup: "", link: "" };
  async function make() {
    const backup = text();
    const code = await encodeMove(backup);
    const link = `${gameAddress()}#move=${code}`;
    made = { backup, link: code && link.length <= LONGEST_LINK ? link : "" };
  }
  async function onclick() {
    if (made.backup !== text()) await make();
    if (made.link) return sendLink(made.link);
    const offer = h("button", { class: "link", onclick: toFile }, t("export-file"));
    tell([t("move-as-file"), " ", offer]);
  }
  const attributes = { class: "button primary", "data-action": "move-link", onclick };
  const element = h("button", attributes, sendLinkLabel());
  if (store.keys("game:").length <= MOST_SAVES_IN_A_LINK) {
    element.disabled = true;
    make().finally(() => element.disabled = false);
  }
  return element;
}

/** @param {App} app */
function importSection(app) {
  const refuse = (/** @type {string} */ reason) => tell(t(`import-${reason}`, { size: MEGABYTES }));
  const details = h("div", {});

  /** @param {string} text */
  function restoreText(text) {
    const backup = readBackup(text, config.site);
    details.replaceChildren();
    if (typeof backup === "string") refuse(backup);
    else showReport(app, restore(app, backup), details);
  }
  async function onchange() {
    const [file] = picker.files ?? [];
    if (file?.size > MAX_BACKUP_BYTES) refuse("too-large");
    else if (file) restoreText(await file.text().catch(() => ""));
    picker.value = "";
  }

  const picker = h("input", { type: "file", hidden: true, onchange });
  const view = section(
    t("restore"),
    hint(t("restore-hint", { size: MEGABYTES })),
    actions(button(t("import-file"), () => picker.click()), picker),
    details,
  );
  return { view, restoreText };
}

/** @param {App} app */
function eraseSection({ store }) {
  const words = {
    title: t("erase"),
    question: t("erase-question"),
    yes: t("erase-yes"),
    no: t("cancel"),
  };
  function erase() {
    for (const key of store.keys("")) store.remove(key);
    location.replace(location.pathname);
  }
  return h(
    "section",
    {},
    h("button", { class: "link", onclick: () => askFirst(words, erase) }, t("erase")),
  );
}
