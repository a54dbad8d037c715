// Written into the game pages that shared links lead to, which are in the sender's language.

import { playersPlace } from "../ui/place.js";
import { chooseLanguage } from "../rules/languages.js";

/** @import { PlaceFinder } from "../ui/place.js" */

/**
 * Goes on in the language that the player chose before. If they never chose, offers their own.
 * @param {PlaceFinder} place
 * @param {string | undefined} browserLanguage The site's language that the browser likes best.
 */
function suitLanguage(place, browserLanguage) {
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
suitLanguage(place, chooseLanguage(navigator.languages, Object.keys(place.defaults)));
