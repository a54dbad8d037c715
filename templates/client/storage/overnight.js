// Finds the game that a player left unfinished over midnight, so that the front page leads to it.

import { addDays } from "../rules/dates.js";
import { modeOf } from "../rules/modes.js";
import { isDated, isUnderWay, keyPrefixOf, USUAL_GAME_ID } from "../rules/round.js";
import { fromSave, parseJson } from "./save-format.js";

/** @import { Store } from "./store.js" */

/**
 * The id of a game, other than the usual one, whose round of yesterday can still be won. There is
 * none once the player has chosen today's round instead, or has played any game today. Nor is there
 * if the usual game is unfinished too, since that comes first.
 * @param {Store} store
 * @param {string} listId
 * @param {string} today
 */
export function gameLeftOvernight(store, listId, today) {
  const keys = store.keys(`game:${listId}:`);
  const roundsOn = (/** @type {string} */ date) =>
    keys.filter((key) => key.endsWith(date)).sort()
      .flatMap((key) => fromSave(parseJson(store.get(key))) ?? []).filter(isDated);
  if (roundsOn(today).length) return;
  const ids = roundsOn(addDays(today, -1))
    .filter((round) => modeOf(round).isCounted && isUnderWay(round))
    .map(({ gameId }) => gameId)
    .filter((id) => store.get(`pref:day:${keyPrefixOf(id)}${listId}`) !== today);
  return ids.includes(USUAL_GAME_ID) ? undefined : ids.at(0);
}
