// Written into every article. With `?list=ID` in the address, it swaps the page's example words,
// figures and charts for that list's, from its examples.json.

import { startOpenerForms } from "../features/coach/opener-form.js";
import { keepOffline } from "../platform/offline.js";
import { dataIn } from "../platform/page-data.js";

/** @import { Page } from "../ui/place.js" */

/**
 * @typedef {object} Examples
 * @property {Record<string, string>} parts The HTML for each `data-example`, made by the build.
 * @property {string} notice What the page then says about its list. It may be empty.
 */

/** @type {Page} */
const page = dataIn("page");
const { hasExamples, openers } = dataIn("article");
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

/** Resolves once the page is as it will stay. */
async function showExamples() {
  const list = new URLSearchParams(location.search).get("list") ?? "";
  const isOther = page.lists.includes(list) && list !== page.defaults[page.language];
  if (!isOther || !hasExamples) return parsed;
  const { dataset } = document.documentElement;
  dataset.examples = "loading";
  /** @type {[Examples | undefined, unknown]} */
  const [examples] = await Promise.all([
    fetch(`../play/${list}/examples.json`).then((response) => response.json()).catch(() => {}),
    parsed,
  ]);

  const places = [...document.querySelectorAll("[data-example]")];
  const parts = places.map((place) => examples?.parts[String(place.getAttribute("data-example"))]);
  const notice = document.getElementById("about-list");
  if (examples && parts.every(Boolean)) {
    places.forEach((place, index) => place.innerHTML = String(parts[index]));
    if (notice) notice.innerHTML = examples.notice;
  } else {
    // Half a page for each list would mislead, so it stays as it is and says whose words it shows.
    notice?.remove();
    document.getElementById("other-examples")?.removeAttribute("hidden");
  }
  delete dataset.examples;
}

showExamples().then(() => startOpenerForms(openers));
parsed.then(() => keepOffline(page.root));
