// One site's part of localStorage, which goes on in memory when that is blocked or full.

/** @typedef {ReturnType<typeof createStore>} Store */

/**
 * @param {() => Storage} getStorage Throws where storage is blocked.
 * @param {string} prefix
 * @param {() => void} onFailure Called once, when the first write fails.
 */
export function createStore(getStorage, prefix, onFailure) {
  /** @type {Map<string, string>} Writes that have not got through, oldest first. */
  const unsaved = new Map();
  let hasFailed = false;

  /** @template T @param {(storage: Storage) => T} use */
  function attempt(use) {
    try {
      return use(getStorage());
    } catch {
      return null;
    }
  }

  /** Stops at the first failure, so a record is never replaced before its copy is set aside. */
  function flush() {
    return attempt((storage) => {
      for (const [key, value] of unsaved) {
        storage.setItem(prefix + key, value);
        unsaved.delete(key);
      }
      return true;
    });
  }

  const store = {
    /** @param {string} key */
    get: (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(prefix + key)),

    /** @param {string} key @param {string} value */
    set(key, value) {
      unsaved.delete(key);
      unsaved.set(key, value);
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
