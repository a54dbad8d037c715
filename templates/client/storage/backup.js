// Export, and an import that merges. docs/formats.md describes the file.

import { modeOf } from "../rules/modes.js";
import { nameOf } from "../rules/round.js";
import { fromRecord, parseJson, toRecord, VERSION } from "./record.js";

/** @import { Saves } from "./saves.js" */

const FORMAT = "ordspill-backup";
const LATEST_VERSION = 2;

/** Ten years of daily games in three lists come to about 2 MB. */
export const MAX_BACKUP_BYTES = 5_000_000;

/**
 * @param {Saves} saves
 * @param {string} site The site's id.
 * @param {Record<string, string>} [settings]
 */
export function exportBackup(saves, site, settings) {
  const games = saves.all()
    .filter((round) => !modeOf(round).isDisposable)
    .sort((a, b) => a.list + nameOf(a) < b.list + nameOf(b) ? -1 : 1)
    .map(toRecord);
  const aside = [...new Set(saves.unread())].sort();
  const v = games.some((game) => game.v > VERSION) ? LATEST_VERSION : VERSION;
  return JSON.stringify({ format: FORMAT, v, site, games, aside, settings });
}

/** @typedef {"too-large" | "damaged" | "newer" | "other-site"} Refusal */

/**
 * Merges a backup into the saves. One flaw refuses all of it, and nothing changes.
 * @param {Saves} saves
 * @param {string} site
 * @param {string} text
 * @returns {Refusal | number} Why not, or how many games are new or further on.
 */
export function importBackup(saves, site, text) {
  if (text.length > MAX_BACKUP_BYTES) return "too-large";
  const backup = parseJson(text.trim());
  if (backup?.format !== FORMAT) return "damaged";
  if (backup.v > LATEST_VERSION) return "newer";
  if (backup.v !== VERSION && backup.v !== LATEST_VERSION) return "damaged";
  if (backup.site !== site) return "other-site";

  const { games, aside } = /** @type {{games: unknown, aside: unknown}} */ (backup);
  if (!Array.isArray(games) || !Array.isArray(aside)) return "damaged";
  const rounds = games.flatMap((game) => fromRecord(game) ?? []);
  if (rounds.length < games.length || aside.some((item) => typeof item !== "string")) {
    return "damaged";
  }

  for (const item of aside) saves.setAside(item);
  let changed = 0;
  for (const round of rounds) {
    const before = JSON.stringify(saves.read(round.list, nameOf(round)));
    if (JSON.stringify(saves.put(round)) !== before) changed++;
  }
  return changed;
}
