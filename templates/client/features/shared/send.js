// Getting a text out of the page: by the share sheet, the clipboard, or else by hand.
// Every link leaves through this file, which gives it an end that chat apps do not trim.

import { t } from "../../platform/messages.js";
import { markLinkEnds } from "../../rules/link-reader.js";
import { stackDialog, tell } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** On a computer, people expect the clipboard even where there is a share sheet. */
export function hasShareSheet() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** The label of a button that sends a link. */
export const sendLinkLabel = () => t(hasShareSheet() ? "send-link" : "copy-link");

/** A second tap this soon is part of a double tap, and must not open the share sheet again. */
const DOUBLE_TAP_MS = 700;
let lastSent = { text: "", time: 0 };

/** Discord refuses a longer message, and other chat apps cut or split one that is not much longer. */
const LONGEST_MESSAGE = 2000;

/**
 * Resolves to whether the text was shared or copied.
 * @param {string} text
 */
export const send = (text) => deliver(text, "text");

/**
 * Shares a bare link as a `url`, which apps show as a link and a phone can open on another device.
 * Resolves to whether it was shared or copied: it was not if the player cancelled.
 * @param {string} url
 */
export const sendLink = (url) => deliver(url, "url");

/**
 * @param {string} text
 * @param {"text" | "url"} field
 */
async function deliver(text, field) {
  if (!hasShareSheet()) return copy(text);
  if (text === lastSent.text && performance.now() - lastSent.time < DOUBLE_TAP_MS) return false;
  lastSent = { text, time: performance.now() };
  // Before the share sheet opens, where the player chooses between a chat and a mail.
  if (isTooLongForChat(text)) tell(t("link-too-long"));
  try {
    await navigator.share({ [field]: markLinkEnds(text) });
    return true;
  } catch (error) {
    // Neither is a failure: the player closed the share sheet, or it is open already.
    const { name } = /** @type {Error} */ (error);
    if (name !== "AbortError" && name !== "InvalidStateError") showSelected(text);
    return false;
  }
}

/** @param {string} text */
const isTooLongForChat = (text) =>
  markLinkEnds(text).length > LONGEST_MESSAGE && /:\/\/\S+#\S+$/.test(text);

/**
 * Resolves to whether the text reached the clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(markLinkEnds(text));
  } catch {
    showSelected(text);
    return false;
  }
  tell([t("copied"), isTooLongForChat(text) && ` ${t("link-too-long")}`]);
  return true;
}

/** @param {string} text */
function showSelected(text) {
  const field = h("textarea", { readonly: true, rows: 9, translate: "no" }, markLinkEnds(text));
  stackDialog(t("copy-by-hand"), h("label", {}, t("copy-by-hand-hint"), field));
  field.focus();
  field.select();
}
