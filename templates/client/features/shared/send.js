// Getting a text out of the page: by the share sheet, the clipboard, or else by hand.

import { t } from "../../platform/messages.js";
import { stackDialog, tell } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** On a computer, people expect the clipboard even where there is a share sheet. */
export function hasShareSheet() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** A second tap this soon is part of a double tap, and must not open the share sheet again. */
const DOUBLE_TAP_MS = 700;
let lastSent = { text: "", time: 0 };

/** @param {string} text */
export async function send(text) {
  if (!hasShareSheet()) return copy(text);
  if (text === lastSent.text && performance.now() - lastSent.time < DOUBLE_TAP_MS) return;
  lastSent = { text, time: performance.now() };
  try {
    await navigator.share({ text });
  } catch (error) {
    // Neither is a failure: the player closed the share sheet, or it is open already.
    const { name } = /** @type {Error} */ (error);
    if (name !== "AbortError" && name !== "InvalidStateError") showSelected(text);
  }
}

/**
 * Resolves to whether the text reached the clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    showSelected(text);
    return false;
  }
  tell(t("copied"));
  return true;
}

/** @param {string} text */
function showSelected(text) {
  const field = h("textarea", { readonly: true, rows: 9, translate: "no" }, text);
  stackDialog(t("copy-by-hand"), h("label", {}, t("copy-by-hand-hint"), field));
  field.focus();
  field.select();
}
