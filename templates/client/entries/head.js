// Written into the head of every page, so that the theme and the links are right from the start.

import { dataIn } from "../platform/page-data.js";
import { followPlace } from "../ui/place.js";
import { attempt, prefixOf } from "../storage/store.js";

/** @import { Page } from "../ui/place.js" */

/** @type {Page} */
const page = dataIn("page");
const key = (/** @type {string} */ name) => `${prefixOf(page.site)}pref:${name}`;
const html = document.documentElement;

function applyAppearance() {
  for (const name of ["theme", "palette", "keyboard", "enter"]) {
    const value = localStorage.getItem(key(name));
    if (value || html.dataset[name]) html.dataset[name] = value ?? "";
  }
}

/**
 * The browser colours its toolbars by the first `<meta name="theme-color">` whose `media` matches.
 * Those follow the system's theme, so this overrides them while the player has chosen a theme.
 */
function syncThemeColour() {
  /** @type {NodeListOf<HTMLMetaElement>} */
  const metas = document.querySelectorAll("meta[name=theme-color]");
  for (const meta of metas) {
    const { media } = meta;
    new MutationObserver(() => {
      const { theme } = html.dataset;
      const isChosen = theme === "light" || theme === "dark";
      meta.media = isChosen ? (media.includes(theme) ? "all" : "not all") : media;
    }).observe(html, { attributes: true });
  }
}

/** @param {Event} click */
function rememberLanguage({ target }) {
  /** @type {HTMLAnchorElement | null} */
  const link = /** @type {Element} */ (target).closest("a[hreflang]");
  if (link) localStorage.setItem(key("language"), link.hreflang);
}

syncThemeColour();
attempt(applyAppearance);
addEventListener("storage", () => attempt(applyAppearance));
addEventListener("click", (event) => attempt(() => rememberLanguage(event)));
Object.assign(globalThis, { place: followPlace(page) });
