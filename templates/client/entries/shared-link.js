// Written into the game pages that shared links lead to, which are in the sender's language.

import { playersPlace } from "../ui/place.js";
import { chooseLanguage } from "../rules/languages.js";

/** @import { PlaceFinder } from "../ui/place.js" */

/**
 * For a player who arrives from outside the site: redirects to the language that they chose before.
 * If they never chose one, it shows a link to the one they last played in, or the browser's.
 * @param {PlaceFinder} place
 * @param {string | undefined} browserLanguage The site's language that the browser likes best.
 */
function switchOrOfferLanguage(place, browserLanguage) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isFromInside = place.isFromFront() || document.referrer.startsWith(place.root);
  if (isFromInside || visit?.type === "back_forward") return;

  const chosen = place.chosenLanguage();
  if (chosen in place.defaults) {
    const here = place.here();
    if (chosen === here.language || visit?.type === "reload") return;
    return location.replace(
      `${place.root}${chosen}/play/${here.list}/${place.fileName}${here.hash}`,
    );
  }
  const usual = place.lastPlayed()?.language ?? browserLanguage;
  document.querySelector(`#language-offer [hreflang="${usual}"]`)?.removeAttribute("hidden");
}

const place = playersPlace();
switchOrOfferLanguage(place, chooseLanguage(navigator.languages, Object.keys(place.defaults)));
