// Modal dialogs, on the browser's own <dialog>: it traps the focus, and Escape closes it.

import { closeDialogs } from "../platform/history.js";
import { t } from "../platform/messages.js";
import { findAll, h, replace } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./status.js";

/** @import { App } from "../main.js" */
/** @import { Child } from "./dom.js" */

/**
 * Opens a dialog, and closes any other.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function openDialog(title, ...content) {
  closeDialogs();
  return stackDialog(title, ...content);
}

/**
 * Opens a dialog on top of any other.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function stackDialog(title, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onmousedown: ({ target }) => target === dialog && close(),
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      h(
        "button",
        { class: "icon-button", "aria-label": t("close"), onclick: close },
        icon("close"),
      ),
    ),
    h("div", { class: "dialog-body", tabindex: 0 }, ...content),
    h("div", { class: "dialog-status", role: "status" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Says how something went, where the player is looking.
 * @param {Child | Child[]} message
 */
export function tell(message) {
  const status = findAll("dialog[open] .dialog-status").at(-1);
  if (status) replace(status, message !== "" && h("p", {}, message));
  else toast(message);
}

/**
 * Asks before something that cannot be undone. The safe answer has the focus.
 * @param {{title: string, question: Child | Child[], yes: string, no: string}} words
 * @param {() => void} onYes
 */
export function askFirst({ title, question, yes, no }, onYes) {
  const accept = () => {
    dialog.close();
    onYes();
  };
  const dialog = stackDialog(
    title,
    h("p", {}, question),
    actions(
      h("button", { class: "button primary", autofocus: true, onclick: () => dialog.close() }, no),
      h("button", { class: "button", "data-action": "confirm", onclick: accept }, yes),
    ),
  );
  return dialog;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {boolean} [isPrimary]
 */
export function button(label, onclick, isPrimary) {
  return h(
    "button",
    { class: isPrimary ? "button primary" : "button", type: "button", onclick },
    label,
  );
}

/** @param {Child[]} buttons */
export function actions(...buttons) {
  return h("div", { class: "actions" }, buttons);
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function section(title, ...content) {
  return h("section", {}, h("h3", {}, title), ...content);
}

/**
 * A row of links under a title.
 * @param {string} title
 * @param {Child[]} links
 */
export function pills(title, links) {
  const label = h("b", { "aria-hidden": "true" }, title);
  return h("nav", { class: "pills", "aria-label": title }, label, links);
}

/**
 * A symbol that is shown, and the words that a screen reader says instead.
 * @param {string} shown
 * @param {string} spoken
 */
export function sign(shown, spoken) {
  return [h("span", { "aria-hidden": "true" }, shown), h("span", { class: "spoken" }, spoken)];
}

/** @param {Child | Child[]} text */
export function hint(text) {
  return h("p", { class: "hint" }, text);
}

/**
 * Opens the dialog afresh at midnight, or when another tab ends the round.
 * @param {HTMLDialogElement} dialog
 * @param {App} app
 * @param {() => void} reopen
 */
export function reopenWhenOutdated(dialog, { controller }, reopen) {
  const moment = () => `${controller.state().today} ${controller.state().round.finished}`;
  const shown = moment();
  const stop = controller.watch(() => {
    if (dialog.open && moment() === shown) return;
    stop();
    if (dialog.open) reopen();
  });
}
