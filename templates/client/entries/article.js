// Written into every article. It swaps the page's example words, figures and charts for those of
// the player's list, or of the one that `?list=ID` names.

import { startOpenerForms } from "../features/coach/opener-form.js";
import { keepOffline } from "../platform/offline.js";
import { dataIn } from "../platform/page-data.js";
import { find } from "../ui/dom.js";
import { playersPlace } from "../ui/place.js";

/** @import { Page } from "../ui/place.js" */

/**
 * @typedef {object} Examples
 * @property {Record<string, string>} parts The HTML for each `data-example`, made by the build.
 * @property {string} notice What the page then says about its list. It may be empty.
 */

const SLOW_MS = 300;

/** @type {Page} */
const page = dataIn("page");
const { hasExamples, openers } = dataIn("article");
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

/** Swaps the examples if need be. Resolves once the page will not change any more. */
async function showExamples() {
  const { list } = playersPlace().inLanguage(page.language);
  if (list === page.defaults[page.language] || !hasExamples) return parsed;
  const loading = fetch(`../play/${list}/examples.json`).then((reply) => reply.json()).catch(
    () => {},
  );
  await parsed;
  // Meanwhile the page shows the default list's examples. If that lasts, a notice says so.
  const defaultListNotice = find("#other-examples");
  const timer = setTimeout(() => defaultListNotice.hidden = false, SLOW_MS);
  /** @type {Examples | undefined} */
  const examples = await loading;
  clearTimeout(timer);

  const slots = [...document.querySelectorAll("[data-example]")];
  const parts = slots.map((slot) => examples?.parts[String(slot.getAttribute("data-example"))]);
  const notice = document.getElementById("about-list");
  defaultListNotice.hidden = parts.every(Boolean);
  if (examples && defaultListNotice.hidden) {
    slots.forEach((slot, index) => slot.innerHTML = String(parts[index]));
    if (notice) notice.innerHTML = examples.notice;
  } else {
    // Some or all of the examples are missing. A mix of two lists would mislead, so none is
    // swapped.
    notice?.remove();
  }
}

showExamples().then(() => startOpenerForms(openers));
parsed.then(() => keepOffline(page.root));
