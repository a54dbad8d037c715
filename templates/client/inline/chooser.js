// Written into the site's front page, to send each visitor on to their game or their language.

/** @import { PlaceFinder } from "./place.js" */

/** @type {Record<string, string>} */
const ALIASES = { no: "nb", nn: "nb" };

/**
 * The first of the wanted languages that the site has, by its whole tag or else its first part.
 * @param {readonly string[]} wanted
 * @param {string[]} offered
 */
export function chooseLanguage(wanted, offered) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  return wanted.flatMap((tag) =>
    offered.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
      offered.find((code) => base(code) === base(tag)) ??
      offered.find((code) => code === ALIASES[base(tag)]) ?? []
  ).at(0);
}

/**
 * @param {string} site
 * @param {string[]} offered
 * @param {string} fallback
 * @param {PlaceFinder} [place] Knows the game that was last played.
 */
export function redirect(site, offered, fallback, place) {
  let chosen = "";
  try {
    chosen = localStorage.getItem(`ordspill:${site}:pref:language`) ?? "";
  } catch {
    // Storage is blocked, so nothing was ever chosen.
  }
  const language = chooseLanguage([chosen, ...navigator.languages], offered) ?? fallback;
  location.replace(place?.pathFromFront(language) ?? `${language}/${location.hash}`);
}
