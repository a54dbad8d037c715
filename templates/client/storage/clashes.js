// The games that were played differently on two devices, so that only one of each can count.

import { continues, nameOf, rank } from "../rules/round.js";
import { fromRecord } from "./record.js";

/** @import { Round } from "../rules/round.js" */
/** @import { Saves } from "./saves.js" */

/** @typedef {{here: Round, inBackup: Round, keepsBackup: boolean}} Clash */

/**
 * Call it before the backup is merged.
 * @param {Saves} saves
 * @param {unknown} games What a backup holds under that name.
 * @returns {Clash[]}
 */
export function findClashes(saves, games) {
  return (Array.isArray(games) ? games : []).flatMap((game) => {
    const inBackup = fromRecord(game);
    const here = inBackup && saves.read(inBackup.list, nameOf(inBackup));
    if (!here || continues(here, inBackup) || continues(inBackup, here)) return [];
    return { here, inBackup, keepsBackup: rank(here, inBackup)[0] === inBackup };
  });
}
