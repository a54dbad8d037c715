// "Paste a link": one field for any link, a whole chat or a backup. An installed app on an iPhone
// has no address bar, and links open in Safari, so this is its only way to take one.

import { config } from "../platform/config.js";
import { closeDialogs } from "../platform/history.js";
import { t } from "../platform/messages.js";
import { unwrap } from "../rules/link-reader.js";
import { actions, button, hint, openDialog, tell } from "../ui/dialog.js";
import { h, replace } from "../ui/dom.js";
import { pageAddress } from "../ui/page-address.js";
import { playersPlace } from "../ui/place.js";
import { activeFeatures } from "./shared/feature.js";
import { featureFor, linksIn } from "./shared/site-links.js";

/** @import { App } from "../main.js" */
/** @import { FoundLink } from "../rules/link-reader.js" */
/** @import { Receipt } from "./shared/feature.js" */

/** @type {Record<string, string>} The message that names each kind of link. */
const TITLE_KEYS = {
  challenge: "kind-challenge",
  puzzle: "kind-puzzle",
  move: "move",
  moved: "move",
};

/** An address below the site's root, without its query or the punctuation that follows it. */
const PATH_AND_HASH = /^([\w/-]*(?:\.html)?)(?:\?[^#\s]*)?(#[\w&=-]*)?/;

/** @param {App} app */
export function openPaste(app) {
  const field = h("textarea", {
    "data-paste": true,
    rows: 4,
    autofocus: true,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const report = h("div", { class: "fields", "aria-live": "polite" });
  const onclick = () => read(app, field.value, report);
  openDialog(
    t("paste"),
    h("div", { class: "fields" }, h("label", {}, t("paste-label"), field)),
    actions(
      h("button", { class: "button primary", "data-action": "open", onclick }, t("paste-open")),
    ),
    report,
  );
}

/**
 * @param {App} app
 * @param {string} text
 * @param {HTMLElement} report
 */
async function read(app, text, report) {
  replace(report);
  tell("");
  if (/^\s*\{\s*"/.test(text)) {
    return activeFeatures(app).find((feature) => feature.pasteBackup)?.pasteBackup?.(app, text);
  }
  const links = linksIn(text);
  if (!links.length) return openPage(text);
  // A friend's week has no round to open, so it is reported here even when it comes alone.
  if (links.length === 1 && links[0].name !== "f") return openLink(app, links[0]);

  const receipts = [];
  const toOpen = [];
  for (const link of links) {
    const receipt = await takeIn(app, link);
    if (receipt) receipts.push(receipt);
    else toOpen.push(link);
  }
  replace(report, tableRows(receipts), toOpen.map((link) => linkRow(app, link)));
  tell(failures(receipts));
}

/**
 * @param {App} app
 * @param {FoundLink} link
 * @returns {Promise<Receipt | undefined>} Nothing for a link that can only be opened.
 */
async function takeIn(app, { name, list = app.list.id, readings }) {
  const take = featureFor(app, name)?.takeIn?.[name];
  if (!take) return;
  for (const value of readings) {
    const receipt = await take(app, { name, list, value });
    if (receipt?.outcome !== "damaged") return receipt;
  }
  return { outcome: "damaged" };
}

/**
 * Opens a link on the page of its list, in the player's language.
 * @param {App} app
 * @param {FoundLink} link
 */
function openLink(app, { name, list = app.list.id, hash }) {
  // A player's history covers every list, so it is restored wherever they are.
  const isHere = list === app.list.id || name.startsWith("move");
  goTo(isHere ? hash : pageAddress(`play/${list}`) + hash);
}

/**
 * Opens an address of this site that has no code, such as that of a shared result or a past day.
 * @param {string} text
 */
function openPage(text) {
  const { root } = playersPlace();
  const [, afterRoot] = unwrap(text).split(root);
  if (afterRoot === undefined) return tell(t("paste-nothing"));
  const [, path, hash = ""] = afterRoot.match(PATH_AND_HASH) ?? [];
  const [, list] = path.match(/^[\w-]+\/play\/([\w-]+)/) ?? [];
  goTo((list ? pageAddress(`play/${list}`) : root + path) + hash);
}

/** @param {string} address */
function goTo(address) {
  closeDialogs();
  // This takes over the dialog's entry in the history, so that Back leads to the round before.
  const url = new URL(address, location.href);
  if (url.href === location.href) location.reload();
  else location.replace(url);
}

/**
 * A row for each table that the links belong to, with the number that were new to it.
 * @param {Receipt[]} receipts
 */
function tableRows(receipts) {
  const tables = new Map(receipts.flatMap(({ table }) => table ? [[table.id, table]] : []));
  return [...tables.values()].map(({ id, name, show }) => {
    const added = receipts.filter(({ table, outcome }) => table?.id === id && outcome === "new");
    return row(name, t("paste-new", { count: added.length }), show);
  });
}

/**
 * @param {App} app
 * @param {FoundLink} link
 */
function linkRow(app, link) {
  const title = featureFor(app, link.name) ? t(TITLE_KEYS[link.name]) : config.title;
  return row(title, config.listNames[link.list ?? app.list.id], () => openLink(app, link));
}

/**
 * @param {string | undefined} title
 * @param {string} detail
 * @param {(() => unknown) | undefined} open
 */
function row(title, detail, open) {
  return h(
    "section",
    { class: "split", "data-pasted": true },
    h("div", {}, h("b", {}, h("bdi", {}, title)), hint(detail)),
    open && button(t("paste-open"), open),
  );
}

/** @param {Receipt[]} receipts */
function failures(receipts) {
  const count = receipts.filter(({ outcome }) => outcome === "damaged").length;
  const reasons = receipts.flatMap(({ reason }) => reason ?? []);
  return [count > 0 && t("paste-damaged", { count }), ...new Set(reasons)].filter(Boolean).join(
    " ",
  );
}
