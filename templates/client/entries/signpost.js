// Written into the "not found" and "offline" pages, which speak every language of the site.

import { playersPlace } from "../ui/place.js";

/** @import { Place, PlaceFinder } from "../ui/place.js" */

/**
 * Puts the reader's language first: that of the address, or else the one that they play in.
 * @param {PlaceFinder} place
 */
function putLanguageFirst(place) {
  const sections = [...document.querySelectorAll("section")];
  const inAddress = location.href.slice(place.root.length).split(/[/?#]/)[0].toLowerCase();
  const own = sections.find(({ lang }) => lang.toLowerCase() === inAddress) ??
    sections.find(({ lang }) => lang === place.here().language);
  if (!own) return;
  if (own !== sections[0]) sections[0].before(own);
  document.title = document.title.replace(
    /^.* · /,
    () => `${own.querySelector("h2")?.innerText} · `,
  );
  Object.assign(document.documentElement, { lang: own.lang, dir: own.dir });
  const logo = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a.brand"));
  if (logo) fix(logo, place.root + place.pathOf(place.inLanguage(own.lang)));
}

/**
 * Offers only games that are stored on this device, and the player's own round if it is one.
 * A player whom the front page sent here goes straight on to it.
 * @param {PlaceFinder} place
 */
async function offerStoredGames(place) {
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return;
  const root = new URL("./", worker.scriptURL).href;
  const sections = [...document.querySelectorAll("section")];

  /** @param {(language: string) => Place} placeIn */
  const stored = (placeIn) =>
    Promise.all(sections.map(async ({ lang }) => {
      const address = root + place.pathOf(placeIn(lang));
      return await caches.match(address.split(/index\.html|#/)[0]) && address;
    }));

  const sameRound = await stored((language) => place.inLanguage(language));
  const games = sameRound.some(Boolean)
    ? sameRound
    : await stored((language) => ({ language, list: place.defaults[language], hash: "" }));
  const first = games.find(Boolean);
  if (!first) return;
  if (place.isFromFront()) return location.replace(first);

  sections.forEach((section, index) => {
    for (const link of section.querySelectorAll("a")) {
      const game = games[index];
      link.hidden = !game;
      if (game && link.hreflang) fix(link, game);
    }
  });
  const logo = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a.brand"));
  if (logo) fix(logo, first);
}

/**
 * Gives a link an address that place.js leaves alone.
 * @param {HTMLAnchorElement} link
 * @param {string} address
 */
function fix(link, address) {
  link.href = address;
  link.dataset.fixed = "";
}

putLanguageFirst(playersPlace());
if (document.querySelector("[data-offline]")) offerStoredGames(playersPlace());
