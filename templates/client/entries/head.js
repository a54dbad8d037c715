// Written into the head of every page, so that the theme, the language and the links are right
// from the start.

import { dataIn } from "../platform/page-data.js";
import { followPlace } from "../ui/place.js";
import { attempt, prefixOf } from "../storage/store.js";

/** @import { Page } from "../ui/place.js" */

/** @type {Page} */
const page = dataIn("page");
const key = (/** @type {string} */ name) => `${prefixOf(page.site)}pref:${name}`;
const html = document.documentElement;
const place = followPlace(page);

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

/**
 * Whether the player came from outside the site by an address that players share. The language in
 * such an address is the sender's.
 */
function cameBySharedLink() {
  const { hash, host } = location;
  // A site's old address hands its players over with `#moved`, in their own language.
  const isShared = page.isNamed
    ? !hash.startsWith("#moved")
    : page.list && /^#(challenge|puzzle|f|move)\b/.test(hash);
  // A frame has the language that its owner gave it, and an iPhone app the one that it was
  // installed in: links never open there. A page on disk has no host, and never a referrer.
  const canTakeLinks = self === top && !Reflect.get(navigator, "standalone") && host;
  return isShared && canTakeLinks && !document.referrer.startsWith(place.root);
}

/** This runs before there is a board to type on, so no key is lost with the page. */
function openInPlayersLanguage() {
  const language = place.playersLanguage();
  if (!language || language === page.language) return;
  html.hidden = true;
  const { search, hash } = location;
  location.replace(`${place.root}${language}/play/${page.list}/${place.fileName}${search}${hash}`);
}

if (cameBySharedLink()) openInPlayersLanguage();
syncThemeColour();
attempt(applyAppearance);
addEventListener("storage", () => attempt(applyAppearance));
addEventListener("click", (event) => attempt(() => rememberLanguage(event)));
Object.assign(globalThis, { place });
