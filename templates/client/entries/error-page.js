// Written into the error pages, "not found" and "offline", which have a section for every language
// of the site. A link whose `#` was encoded on the way ends up here, and is sent on to its game.

import { isFromFront } from "../ui/from-front.js";
import { dataIn } from "../platform/page-data.js";
import { listAtEnd, unwrap } from "../rules/link-reader.js";
import { playersPlace } from "../ui/place.js";

/** @import { Place, PlaceFinder } from "../ui/place.js" */

/**
 * Puts the reader's language first: that of the address, or else the one that they play in.
 * @param {PlaceFinder} place
 */
function putLanguageFirst(place) {
  const sections = [...document.querySelectorAll("section")];
  const inAddress = location.href.slice(place.root.length).split(/[/?#]/)[0].toLowerCase();
  const preferred = sections.find(({ lang }) => lang.toLowerCase() === inAddress) ??
    sections.find(({ lang }) => lang === place.here().language);
  if (!preferred) return;
  if (preferred !== sections[0]) sections[0].before(preferred);
  document.title = document.title.replace(
    /^.* · /,
    () => `${preferred.querySelector("h2")?.innerText} · `,
  );
  Object.assign(document.documentElement, { lang: preferred.lang, dir: preferred.dir });
  pointLogoAt(place.root + place.pathOf(place.inLanguage(preferred.lang)));
}

/**
 * Points the links at game pages that are cached on this device, and hides the others. The round
 * that the player was in is preferred. A player whom the front page sent here is redirected at
 * once.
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
  if (isFromFront()) return location.replace(first);

  sections.forEach((section, index) => {
    for (const link of section.querySelectorAll("a")) {
      const game = games[index];
      link.hidden = !game;
      if (game && link.hreflang) setFinalAddress(link, game);
    }
  });
  pointLogoAt(first);
}

/** @param {string} address */
function pointLogoAt(address) {
  const logo = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a.brand"));
  if (logo) setFinalAddress(logo, address);
}

/**
 * Sets a link's address, and marks it so that ui/place.js does not rewrite it.
 * @param {HTMLAnchorElement} link
 * @param {string} address
 */
function setFinalAddress(link, address) {
  link.href = address;
  link.dataset.fixed = "";
}

/**
 * Redirects to the game page that a link was for, if its path has swallowed the `#`. That page reads
 * the rest, and says so if it is damaged.
 * @param {PlaceFinder} place
 */
function followEncodedLink(place) {
  // The site's own address may have an encoded `#` too, as a folder on disk can.
  const belowRoot = location.pathname.slice(new URL(place.root).pathname.length);
  const [path, ...fragments] = unwrap(`/${belowRoot}${location.search}`).split("#");
  if (!fragments.length) return;
  const hash = `#${encodeURI(fragments.join("#"))}${location.hash}`;
  const list = listAtEnd(path, dataIn("page"));
  if (!list) return location.replace(place.root + hash);
  const language = place.playersLanguage() ?? place.here().language;
  location.replace(`${place.root}${language}/play/${list}/${hash}`);
}

followEncodedLink(playersPlace());
putLanguageFirst(playersPlace());
if (document.querySelector("[data-offline]")) offerStoredGames(playersPlace());
