// What a dialog shows while the coach works, and if it fails.

import { t } from "../../platform/messages.js";
import { actions, button } from "../../ui/dialog.js";
import { fill, h, replace } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * @template T
 * @typedef {object} Task
 * @property {HTMLElement} container Where the progress and then the result are shown.
 * @property {() => Promise<T>} work
 * @property {(result: T) => {content: (Child | Child[])[], spoken?: string}} view
 */

/**
 * Shows the result of some work, or else an error with buttons to try again and to reload.
 * @template T
 * @param {Task<T>} task
 */
export async function showWhenDone({ container, work, view }) {
  const status = h("p", { role: "status" });

  async function attempt() {
    while (status.nextSibling) status.nextSibling.remove();
    replace(status, t("coach-working"));
    const done = await work().then((result) => ({ result }), console.error);
    if (done) {
      const { content, spoken } = view(done.result);
      fill(container, {}, ...content);
      return replace(fill(status, { class: "spoken" }), spoken);
    }
    replace(status, t("coach-failed"));
    // If the site has been updated meanwhile, the files may be gone, and only a reload helps.
    const reload = h("button", { class: "button", "data-action": "reload" }, t("reload"));
    container.append(actions(button(t("coach-retry"), retry, true), reload));
  }

  function retry() {
    fill(status, { tabindex: -1 }).focus();
    attempt();
  }

  container.append(status);
  await attempt();
}
