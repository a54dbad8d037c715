// One site's part of localStorage, which goes on in memory when that is blocked or full.

/** @typedef {ReturnType<typeof createStore>} Store */

/**
 * @param {() => Storage} getStorage Throws where storage is blocked.
 * @param {string} prefix
 * @param {() => void} onFailure Called once, when the first write fails.
 */
export function createStore(getStorage, prefix, onFailure) {
  /** @type {Map<string, {value: string, over: string | null}>} Failed writes, oldest first. */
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
   * A failed write lapses once another tab has written in its place.
   * @param {string} key
   */
  function pending(key) {
    if (unsaved.has(key) && unsaved.get(key)?.over !== stored(key)) unsaved.delete(key);
    return unsaved.get(key)?.value;
  }

  /** Stops at the first failure, so a record is never replaced before its copy is set aside. */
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

    isAllSaved: () => unsaved.size === 0,

    clear() {
      unsaved.clear();
      for (const key of store.keys("")) attempt((storage) => storage.removeItem(prefix + key));
    },
  };
  return store;
}
