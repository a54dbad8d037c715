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

/** Resolves once the page is as it will stay. */
async function showExamples() {
  const { list } = playersPlace().inLanguage(page.language);
  if (list === page.defaults[page.language] || !hasExamples) return parsed;
  const loading = fetch(`../play/${list}/examples.json`).then((reply) => reply.json()).catch(
    () => {},
  );
  await parsed;
  // Until the examples come, the page is whole, and says whose words it shows.
  const whose = find("#other-examples");
  const timer = setTimeout(() => whose.hidden = false, SLOW_MS);
  /** @type {Examples | undefined} */
  const examples = await loading;
  clearTimeout(timer);

  const places = [...document.querySelectorAll("[data-example]")];
  const parts = places.map((place) => examples?.parts[String(place.getAttribute("data-example"))]);
  const notice = document.getElementById("about-list");
  whose.hidden = parts.every(Boolean);
  if (examples && whose.hidden) {
    places.forEach((place, index) => place.innerHTML = String(parts[index]));
    if (notice) notice.innerHTML = examples.notice;
  } else {
    // Half a page for each list would mislead, so it stays as it is.
    notice?.remove();
  }
}

showExamples().then(() => startOpenerForms(openers));
parsed.then(() => keepOffline(page.root));
