// The settings that a backup carries to another device.

import { preferences } from "./preferences.js";

/** @import { Setting } from "./preferences.js" */
/** @import { Store } from "./store.js" */

/** @type {Setting[]} */
const SETTINGS = ["hard", "warn", "theme", "palette", "keyboard", "enter", "language"];

/**
 * @param {Store} store
 * @returns {Record<string, string>}
 */
export function exportSettings(store) {
  const pairs = SETTINGS.map((name) => [name, preferences(store).get(name)]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

/**
 * Takes each setting that the player has not made on this device. Returns those taken.
 * @param {Store} store
 * @param {any} settings What a backup holds under that name.
 */
export function importSettings(store, settings) {
  const prefs = preferences(store);
  const taken = SETTINGS.filter((name) => {
    const value = settings?.[name];
    return !prefs.get(name) && typeof value === "string" && /^[\w-]{1,20}$/.test(value);
  });
  for (const name of taken) prefs.set(name, settings[name]);
  return taken;
}
