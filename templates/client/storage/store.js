// One site's keys in localStorage. If that is blocked or full, values are kept in memory instead.

/** @typedef {ReturnType<typeof createStore>} Store */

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

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  function attempt(use) {
    try {
      return use(getStorage());
    } catch {
      return null;
    }
  }

  const stored = (/** @type {string} */ key) => attempt((storage) => storage.getItem(prefix + key));

  /**
   * The value still waiting to be saved, if any. It is dropped if another tab has changed the key.
   * @param {string} key
   */
  function pending(key) {
    if (unsaved.has(key) && unsaved.get(key)?.over !== stored(key)) unsaved.delete(key);
    return unsaved.get(key)?.value;
  }

  /**
   * Saves the waiting writes in order, and stops at the first failure. That way a record is never
   * overwritten when the write of its backup copy, just before, has failed.
   */
  function flush() {
    return attempt((storage) => {
      for (const key of unsaved.keys()) {
        const value = pending(key);
        if (value !== undefined) storage.setItem(prefix + key, value);
        unsaved.delete(key);
      }
      return true;
    });
  }

  const store = {
    /** @param {string} key */
    get: (key) => pending(key) ?? stored(key),

    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
      // A cache can be worked out again. If it does not fit, it must not hold up the games.
      if (key.startsWith("cache:")) {
        return void attempt((storage) => storage.setItem(prefix + key, value));
      }
      unsaved.delete(key);
      unsaved.set(key, { value, over: stored(key) });
      if (flush() || hasFailed) return;
      hasFailed = true;
      onFailure();
    },

    /** @param {string} start */
    keys(start) {
      const saved = (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
      return [...new Set([...saved, ...unsaved.keys()])].filter((key) => key.startsWith(start));
    },

    /** @param {string} key */
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(prefix + key));
    },

    isAllSaved: () => unsaved.size === 0,

    clear() {
      store.keys("").forEach(store.remove);
    },
  };
  return store;
}
