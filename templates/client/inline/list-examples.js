// Written into articles. With `?list=ID` in the address, it swaps the page's example words, figures
// and charts for that list's. generator/publish/render/list_examples.py makes the file that it reads.

/**
 * @typedef {object} Examples
 * @property {Record<string, string>} parts The HTML for each `data-example`, made by the build.
 * @property {string} notice What the page then says about its list. It may be empty.
 */

/**
 * Resolves once the page is as it will stay.
 * @param {string[]} others The lists that this language has examples of, besides its default.
 */
export async function showExamples(others) {
  const list = new URLSearchParams(location.search).get("list") ?? "";
  if (!others.includes(list)) return;
  const { dataset } = document.documentElement;
  dataset.examples = "loading";
  /** @type {[Examples | undefined, unknown]} */
  const [examples] = await Promise.all([
    fetch(`../play/${list}/examples.json`).then((response) => response.json()).catch(() => {}),
    new Promise((done) => addEventListener("DOMContentLoaded", done)),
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
