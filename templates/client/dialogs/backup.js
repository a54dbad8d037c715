// Backing up, restoring and erasing the player's data.

import { config } from "../config.js";
import { formatDate, t } from "../messages.js";
import { isDate } from "../rules/dates.js";
import { exportBackup, importBackup, MAX_BACKUP_BYTES } from "../storage/backup.js";
import { preferences } from "../storage/preferences.js";
import { h } from "../views/dom.js";
import { actions, button, confirm, hint, openDialog, section, tell } from "./dialog.js";
import { copy } from "./send.js";

/** @import { App } from "../main.js" */
/** @import { Store } from "../storage/store.js" */

const MEGABYTES = MAX_BACKUP_BYTES / 1e6;

/** @param {App} app */
export function open(app) {
  openDialog(t("backup"), exporting(app), importing(app), erasing(app));
}

/** @param {Store} store */
export function lastBackup(store) {
  const date = preferences(store).get("backup");
  return isDate(date) ? t("last-backup", { date: formatDate(date) }) : t("no-backup");
}

/** @param {App} app */
function exporting({ game, saves, store }) {
  const last = hint(lastBackup(store));
  function record() {
    preferences(store).set("backup", game.state().today);
    last.textContent = lastBackup(store);
  }
  function toFile() {
    const file = new Blob([exportBackup(saves, config.site)], { type: "application/json" });
    const download = `${config.site}-${game.state().today}.json`;
    h("a", { href: URL.createObjectURL(file), download }).click();
    record();
  }
  async function toClipboard() {
    if (await copy(exportBackup(saves, config.site))) record();
  }
  return section(
    t("back-up"),
    hint(t("backup-hint")),
    actions(button(t("export-file"), toFile, true), button(t("export-copy"), toClipboard)),
    last,
  );
}

/** @param {App} app */
function importing({ game, saves, store }) {
  const refuse = (/** @type {string} */ reason) => tell(t(`import-${reason}`, { size: MEGABYTES }));

  /** @param {string} text */
  function restore(text) {
    const outcome = importBackup(saves, config.site, text);
    game.refresh();
    if (typeof outcome === "string") refuse(outcome);
    else if (!store.isAllSaved()) tell(t("cannot-save"));
    else tell(outcome ? t("imported", { count: outcome }) : t("imported-nothing"));
  }
  async function onchange() {
    const [file] = picker.files ?? [];
    if (file?.size > MAX_BACKUP_BYTES) refuse("too-large");
    else if (file) restore(await file.text().catch(() => ""));
    picker.value = "";
  }

  const picker = h("input", { type: "file", hidden: true, onchange });
  const field = h("textarea", { rows: 1, spellcheck: "false" });
  return section(
    t("restore"),
    hint(t("import-hint", { size: MEGABYTES })),
    actions(button(t("import-file"), () => picker.click()), picker),
    h(
      "div",
      { class: "field-row" },
      h("label", {}, t("import-paste"), field),
      button(t("import-text"), () => restore(field.value)),
    ),
  );
}

/** @param {App} app */
function erasing({ store }) {
  const words = {
    title: t("erase"),
    question: t("erase-question"),
    yes: t("erase-yes"),
    no: t("erase-no"),
  };
  function erase() {
    store.clear();
    location.replace(location.pathname);
  }
  return h(
    "section",
    {},
    h("button", { class: "link", onclick: () => confirm(words, erase) }, t("erase")),
  );
}
