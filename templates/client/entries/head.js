// Written into the head of every page, so that the theme and the links are right from the start.

import { dataIn } from "../platform/page-data.js";
import { followPlace } from "../ui/place.js";
import { attempt, prefixOf } from "../storage/store.js";

/** @import { Page } from "../ui/place.js" */

/** @type {Page} */
const page = dataIn("page");
const key = (/** @type {string} */ name) => `${prefixOf(page.site)}pref:${name}`;
const html = document.documentElement;

function applyLooks() {
  for (const name of ["theme", "palette", "keyboard", "enter"]) {
    const value = localStorage.getItem(key(name));
    if (value || html.dataset[name]) html.dataset[name] = value ?? "";
  }
}

/** The browser colours its own bars by the first `theme-color` whose `media` holds. */
function keepBarsInTheme() {
  const frames = [...document.querySelectorAll("meta[name=theme-color]")];
  const queries = frames.map((frame) => String(frame.getAttribute("media")));
  new MutationObserver(() =>
    frames.forEach((frame, index) => {
      const { theme } = html.dataset;
      const chosen = queries[index].includes(`${theme}`) ? "all" : "not all";
      frame.setAttribute("media", theme === "light" || theme === "dark" ? chosen : queries[index]);
    })
  ).observe(html, { attributeFilter: ["data-theme"] });
}

/** @param {Event} click */
function noteLanguage({ target }) {
  const link = /** @type {Element} */ (target).closest("a[hreflang]");
  if (link) localStorage.setItem(key("language"), String(link.getAttribute("hreflang")));
}

keepBarsInTheme();
attempt(applyLooks);
addEventListener("storage", () => attempt(applyLooks));
addEventListener("click", (event) => attempt(() => noteLanguage(event)));
Object.assign(globalThis, { place: followPlace(page) });
