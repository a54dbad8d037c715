// One site's keys in localStorage. If that is blocked or full, values are kept in memory instead.

/** @typedef {ReturnType<typeof createStore>} Store */

/**
 * How each of a site's keys begins, so that two sites on one host stay apart.
 * @param {string} site The site's id.
 */
export const prefixOf = (site) => `ordspill:${site}:`;

/**
 * Gives null where storage is blocked, full or damaged.
 * @template T
 * @param {() => T} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {() => Storage} getStorage Throws where storage is blocked.
 * @param {string} prefix
 * @param {() => void} onFailure Called once, when the first write fails.
 */
export function createStore(getStorage, prefix, onFailure) {
  /**
   * Failed writes, oldest first. `over` is the stored value that the write was meant to replace.
   * @type {Map<string, {value: string, over: string | null}>}
   */
  const unsaved = new Map();
  let hasFailed = false;

  const stored = (/** @type {string} */ key) => attempt(() => getStorage().getItem(prefix + key));

  /**
   * The value still waiting to be saved, if any. It is dropped if another tab has changed the key.
   * @param {string} key
   */
  function pending(key) {
    if (unsaved.has(key) && unsaved.get(key)?.over !== stored(key)) unsaved.delete(key);
    return unsaved.get(key)?.value;
  }

  /**
   * Saves the waiting writes in order, and stops at the first failure. That way a save is never
   * overwritten when the write that sets a copy of it aside, just before, has failed.
   */
  function flush() {
    return attempt(() => {
      for (const key of unsaved.keys()) {
        const value = pending(key);
        if (value !== undefined) getStorage().setItem(prefix + key, value);
        unsaved.delete(key);
      }
      return true;
    });
  }

  return {
    /** @param {string} key */
    get: (key) => pending(key) ?? stored(key),

    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
      // A cache can be worked out again. If it does not fit, it must not block the saves.
      if (key.startsWith("cache:")) {
        return void attempt(() => getStorage().setItem(prefix + key, value));
      }
      unsaved.delete(key);
      unsaved.set(key, { value, over: stored(key) });
      if (flush() || hasFailed) return;
      hasFailed = true;
      onFailure();
    },

    /** @param {string} start */
    keys(start) {
      const saved = (attempt(() => Object.keys(getStorage())) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
      return [...new Set([...saved, ...unsaved.keys()])].filter((key) => key.startsWith(start));
    },

    /** @param {string} key */
    remove(key) {
      unsaved.delete(key);
      attempt(() => getStorage().removeItem(prefix + key));
    },

    isAllSaved: () => unsaved.size === 0,
  };
}
