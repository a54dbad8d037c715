// A note from the front page to the page that it redirects to, which offline may be an error page.

import { dataIn } from "../platform/page-data.js";
import { attempt, prefixOf } from "../storage/store.js";

/** @import { Place } from "./place.js" */

const prefix = () => prefixOf(dataIn("page").site);

/**
 * @param {Place} game It becomes this tab's place.
 * @param {string} address Where the front page is about to redirect.
 */
export function noteSentFromFront(game, address) {
  attempt(() => {
    sessionStorage.setItem(`${prefix()}pref:place`, JSON.stringify(game));
    sessionStorage.setItem(`${prefix()}from-front`, address);
  });
}

/** Whether the front page sent the player here just now. */
export const isFromFront = () =>
  attempt(() => {
    const sent = sessionStorage[`${prefix()}from-front`];
    sessionStorage.removeItem(`${prefix()}from-front`);
    return sent?.toLowerCase() === location.href.toLowerCase();
  });
