// A player's games and settings as one text, and an import that merges. docs/formats.md describes it.

import { modeOf } from "../rules/modes.js";
import { continues, nameOf } from "../rules/round.js";
import { fromRecord, parseJson, toRecord } from "./record.js";

/** @import { Round } from "../rules/round.js" */
/** @import { Preferences, Setting } from "./preferences.js" */
/** @import { Saves } from "./saves.js" */

/**
 * @typedef {object} Backup
 * @property {Round[]} rounds
 * @property {string[]} aside
 * @property {[Setting, string][]} settings
 */

/** @typedef {"too-large" | "damaged" | "newer" | "other-site"} Refusal */

/**
 * A game that was played differently on two devices, so that only one of them can count.
 * @typedef {{here: Round, inBackup: Round, keepsBackup: boolean}} Clash
 */

const FORMAT = "ordspill-backup";
const VERSIONS = [1, 2];

/** @type {Setting[]} */
const SETTINGS = ["hard", "warn", "theme", "palette", "keyboard", "enter", "language"];

/** Ten years of daily games in three lists come to about 2 MB. */
export const MAX_BACKUP_BYTES = 5_000_000;

/**
 * @param {{saves: Saves, prefs: Preferences}} device
 * @param {string} site The site's id.
 */
export function exportBackup({ saves, prefs }, site) {
  const games = saves.all()
    .filter((round) => !modeOf(round).isDisposable)
    .sort((a, b) => a.list + nameOf(a) < b.list + nameOf(b) ? -1 : 1)
    .map(toRecord);
  const aside = [...new Set(saves.unread())].sort();
  const chosen = SETTINGS.filter((name) => prefs.get(name));
  const settings = Object.fromEntries(chosen.map((name) => [name, prefs.get(name)]));
  const v = games.reduce((latest, game) => Math.max(latest, game.v), 1);
  return JSON.stringify({ format: FORMAT, v, site, games, aside, settings });
}

/**
 * One flaw refuses all of it.
 * @param {string} text
 * @param {string} site
 * @returns {Backup | Refusal}
 */
export function readBackup(text, site) {
  if (text.length > MAX_BACKUP_BYTES) return "too-large";
  const backup = parseJson(text.trim());
  if (backup?.format !== FORMAT) return "damaged";
  if (backup.v > Math.max(...VERSIONS)) return "newer";
  if (!VERSIONS.includes(backup.v)) return "damaged";
  if (backup.site !== site) return "other-site";

  const { games, aside } = /** @type {{games: unknown, aside: unknown}} */ (backup);
  if (!Array.isArray(games) || !Array.isArray(aside)) return "damaged";
  const rounds = games.flatMap((game) => fromRecord(game) ?? []);
  if (rounds.length < games.length || aside.some((item) => typeof item !== "string")) {
    return "damaged";
  }
  const settings = SETTINGS
    .map((name) => /** @type {[Setting, string]} */ ([name, backup.settings?.[name]]))
    .filter(([, value]) => typeof value === "string" && /^[\w-]{1,20}$/.test(value));
  return { rounds, aside, settings };
}

/**
 * Merges each game, and takes each setting that the player has not made on this device.
 * @param {{saves: Saves, prefs: Preferences}} device
 * @param {Backup} backup
 * @returns {{games: number, clashes: Clash[], settings: number}} What was new, or further on.
 */
export function mergeBackup({ saves, prefs }, { rounds, aside, settings }) {
  for (const item of aside) saves.setAside(item);

  let games = 0;
  const clashes = [];
  for (const inBackup of rounds) {
    const here = saves.read(inBackup.list, nameOf(inBackup));
    const kept = saves.put(inBackup);
    if (JSON.stringify(kept) !== JSON.stringify(here)) games++;
    if (here && !continues(here, inBackup) && !continues(inBackup, here)) {
      clashes.push({ here, inBackup, keepsBackup: kept === inBackup });
    }
  }

  const unmade = settings.filter(([name]) => !prefs.get(name));
  for (const [name, value] of unmade) prefs.set(name, value);
  return { games, clashes, settings: unmade.length };
}
