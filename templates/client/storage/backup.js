// A player's rounds and settings as one text, and an import that merges. docs/formats.md describes
// it.

import { modeOf } from "../rules/modes.js";
import { continues } from "../rules/merging.js";
import { saveNameOf } from "../rules/round.js";
import { savedRounds, unreadSaves } from "./all-saves.js";
import { createFriends, isFriend } from "./friends.js";
import { createPuzzleStore, isPuzzleEntry, isSolverEntry } from "./puzzles.js";
import { fromSave, parseJson, toSave } from "./save-format.js";

/** @import { Round } from "../rules/round.js" */
/** @import { Friend } from "./friends.js" */
/** @import { Preferences, Setting } from "./preferences.js" */
/** @import { Entry } from "./puzzles.js" */
/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Backup
 * @property {Round[]} rounds
 * @property {string[]} aside
 * @property {[Setting, string][]} settings
 * @property {[id: string, friend: Friend][]} friends
 * @property {Entry[]} puzzles Those that the player has made or begun.
 * @property {Entry[]} solvers The results that others have sent for those.
 */

/** @typedef {{saves: Saves, prefs: Preferences, store: Store}} Device */

/** @typedef {"too-large" | "damaged" | "newer" | "other-site"} Refusal */

/**
 * A round that was played differently on two devices, so that only one of them can count.
 * @typedef {{here: Round, inBackup: Round, keepsBackup: boolean}} Clash
 */

const FORMAT = "ordspill-backup";

/** A backup is always written in the newest format. All earlier ones are still read. */
const NEWEST_VERSION = 4;

/** @type {Setting[]} */
const SETTINGS = [
  "hard",
  "warn",
  "theme",
  "palette",
  "keyboard",
  "enter",
  "language",
  "name",
  "friend-id",
];

/** @type {Partial<Record<Setting, RegExp>>} For those that are not a short word. */
const PATTERNS = { name: /^.{1,30}$/, "friend-id": /^[a-z\d]{4}$/ };

/** Ten years of daily rounds in three lists come to about 2 MB. */
export const MAX_BACKUP_BYTES = 5_000_000;

// A player is told how many things of each kind a backup holds. These limits on each thing, in
// characters of JSON, make that count a bound on what is stored. puzzles.js limits its own entries.

/** A round of four boards with 13 guesses of 12 tiles, each of several characters, has about 1,200. */
const LARGEST_SAVE = 4000;
/** A friend has up to 21 links of about 120 characters for each list. */
const LARGEST_FRIEND = 40_000;

/**
 * @param {Device} device
 * @param {string} site The site's id.
 */
export function exportBackup(device, site) {
  const { prefs, store } = device;
  const games = savedRounds(device)
    .filter((round) => !modeOf(round).isDisposable)
    .sort((a, b) => a.list + saveNameOf(a) < b.list + saveNameOf(b) ? -1 : 1)
    .map(toSave);
  const aside = [...new Set(unreadSaves(device))].sort();
  const chosen = SETTINGS.filter((name) => prefs.get(name));
  const settings = Object.fromEntries(chosen.map((name) => [name, prefs.get(name)]));
  const friends = createFriends(store).all();
  const { puzzles, solvers } = createPuzzleStore(store).exported();
  const contents = { games, aside, settings, friends, puzzles, solvers };
  return JSON.stringify({ format: FORMAT, v: NEWEST_VERSION, site, ...contents });
}

/**
 * If any part is not valid, the whole backup is refused. But a thing that is only too large is left
 * out: an earlier release accepted those from a forged link, and that player's own backups must
 * still restore.
 * @param {string} text
 * @param {string} site
 * @returns {Backup | Refusal}
 */
export function readBackup(text, site) {
  if (text.length > MAX_BACKUP_BYTES) return "too-large";
  const backup = parseJson(text.trim());
  if (backup?.format !== FORMAT) return "damaged";
  if (backup.v > NEWEST_VERSION) return "newer";
  if (!Number.isInteger(backup.v) || backup.v < 1) return "damaged";
  if (backup.site !== site) return "other-site";

  /** @type {Record<string, unknown>} */
  const { games, aside, friends = [], puzzles = [], solvers = [] } = backup;
  if (!Array.isArray(games) || !Array.isArray(aside)) return "damaged";
  if (!Array.isArray(friends) || !friends.every((each) => isFriend(each?.[0], each?.[1]))) {
    return "damaged";
  }
  if (!Array.isArray(puzzles) || !puzzles.every(isPuzzleEntry)) return "damaged";
  if (!Array.isArray(solvers) || !solvers.every(isSolverEntry)) return "damaged";
  const rounds = games.flatMap((game) => fromSave(game) ?? []);
  if (rounds.length < games.length || aside.some((item) => typeof item !== "string")) {
    return "damaged";
  }
  const settings = SETTINGS
    .map((name) => /** @type {[Setting, string]} */ ([name, backup.settings?.[name]]))
    .filter(([name, value]) =>
      typeof value === "string" && (PATTERNS[name] ?? /^[\w-]{1,20}$/).test(value)
    );
  return {
    rounds: rounds.filter(isAtMost(LARGEST_SAVE)),
    aside: aside.filter(isAtMost(LARGEST_SAVE)),
    friends: friends.filter(isAtMost(LARGEST_FRIEND)),
    settings,
    puzzles,
    solvers,
  };
}

/** @param {number} size */
const isAtMost = (size) => (/** @type {unknown} */ item) => JSON.stringify(item).length <= size;

/**
 * How many of each kind of thing a backup would store.
 * `made` counts the marks on puzzles and challenges that the player made.
 * @param {Backup} backup
 */
export function summarizeBackup(backup) {
  const made = backup.puzzles.filter(([key]) => key.startsWith("made:")).length;
  return {
    aside: backup.aside.length,
    friends: backup.friends.length,
    puzzles: backup.puzzles.length - made,
    made,
    results: backup.solvers.length,
  };
}

/**
 * Merges each round, and takes each setting that the player has not made on this device.
 * @param {Device} device
 * @param {Backup} backup
 * @param {{isOwn?: boolean}} [options] Whether the player has said that the backup is theirs.
 * @returns {{games: number, clashes: Clash[], settings: number, friends: number, puzzles: number}}
 *   How many of each were new or had got further than on this device, and the rounds that clashed.
 */
export function mergeBackup({ saves, prefs, store }, backup, { isOwn } = {}) {
  const { rounds, aside, settings, friends } = backup;
  const puzzles = createPuzzleStore(store).merge(backup);
  for (const item of aside) saves.setAside(item);

  let games = 0;
  const clashes = [];
  for (const inBackup of rounds) {
    const here = saves.read(inBackup.list, saveNameOf(inBackup));
    const kept = saves.put(inBackup);
    if (JSON.stringify(kept) !== JSON.stringify(here)) games++;
    if (here && !continues(here, inBackup) && !continues(inBackup, here)) {
      clashes.push({ here, inBackup, keepsBackup: kept === inBackup });
    }
  }

  const unset = settings.filter(([name]) => !prefs.get(name));
  for (const [name, value] of unset) prefs.set(name, value);
  // The same name here and in the backup also means the same player.
  const { name, "friend-id": backupsId } = Object.fromEntries(settings);
  if (backupsId && (isOwn || name === prefs.get("name"))) takeOverId(prefs, store, backupsId);

  const ownIds = [prefs.get("friend-id"), prefs.get("former-id")];
  const others = friends.filter(([id]) => !ownIds.includes(id));
  const added = others.filter(([id, friend]) => createFriends(store).add(id, friend));
  return { games, clashes, settings: unset.length, friends: added.length, puzzles };
}

/**
 * Gives this device the id by which the player's friends know them. Friends may also have had a
 * result under the id that was here, so later links tell them whose that was.
 * @param {Preferences} prefs
 * @param {Store} store
 * @param {string} id
 */
function takeOverId(prefs, store, id) {
  const idHere = prefs.get("friend-id");
  if (idHere && idHere !== id) prefs.set("former-id", idHere);
  prefs.set("friend-id", id);
  createFriends(store).remove(id);
}
