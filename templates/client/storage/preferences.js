// The player's settings, and the small notes that the game stores with them.
// docs/formats.md lists them.

/** @import { Store } from "./store.js" */

/** @typedef {"hard" | "warn"} Switch */
/**
 * @typedef {Switch | "theme" | "palette" | "keyboard" | "enter" | "language" | "name" |
 * "friend-id"} Setting
 */
/**
 * @typedef {"backup" | "download" | "in-app" | "in-frame" | "waiting" | "handed-over" | "sent-name" |
 * "former-id" | `${"day" | "challenge"}:${string}`} Fact
 */
/** @typedef {Setting | Fact} Name */

/** @typedef {ReturnType<typeof preferences>} Preferences */

/** @param {Store} store */
export function preferences(store) {
  /** @param {Name} name */
  const get = (name) => store.get(`pref:${name}`);
  /**
   * @param {Name} name
   * @param {string} value
   */
  const set = (name, value) => store.set(`pref:${name}`, value);
  return {
    get,
    set,
    /** @param {Switch} name */
    isOn: (name) => get(name) === "on",
    /**
     * @param {Switch} name
     * @param {boolean} isOn
     */
    setOn: (name, isOn) => set(name, isOn ? "on" : "off"),
  };
}
