// What a dialog shows while the coach works, and if it fails.

import { actions, button } from "../dialogs/dialog.js";
import { loadGroup } from "../late.js";
import { t } from "../messages.js";
import { fill, h, replace } from "../views/dom.js";

/** @import { Child } from "../views/dom.js" */

/**
 * @template T
 * @typedef {object} Task
 * @property {HTMLElement} place Where to show how it goes.
 * @property {string} waiting The key of the message to show meanwhile.
 * @property {() => Promise<T>} work
 * @property {() => unknown} reveal Called once the coach's messages and styles have arrived.
 * @property {(result: T) => {content: (Child | Child[])[], spoken?: string}} view
 */

/**
 * Shows the result of some work, or else an error with a button that starts it again.
 * @template T
 * @param {Task<T>} task
 */
export async function showWhenDone({ place, waiting, work, reveal, view }) {
  const status = h("p", { role: "status" });
  const attempt = () => work().then((result) => ({ result }), console.error);

  /**
   * @param {ReturnType<typeof attempt>} working
   * @param {boolean} isRetry
   */
  async function follow(working, isRetry) {
    while (status.nextSibling) status.nextSibling.remove();
    replace(status, t(waiting));
    const done = await working;
    if (done) {
      const { content, spoken } = view(done.result);
      fill(place, {}, ...content);
      return replace(fill(status, { class: "spoken" }), spoken);
    }
    replace(status, t("coach-failed"));
    // If the site has been updated meanwhile, the files may be gone, and only a reload helps.
    const reload = h("button", { class: "button", "data-action": "reload" }, t("coach-reload"));
    place.append(actions(button(t("coach-retry"), retry, true), isRetry && reload));
  }

  function retry() {
    fill(status, { tabindex: -1 }).focus();
    follow(attempt(), true);
  }

  const working = attempt();
  await loadGroup("coach");
  place.append(status);
  reveal();
  await follow(working, false);
}
