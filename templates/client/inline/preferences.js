// Written into the head of every page, so that the theme is right before anything is painted.

/** @param {string} site The site's id. */
export function applyPreferences(site) {
  const key = (/** @type {string} */ name) => `ordspill:${site}:pref:${name}`;
  const apply = () => {
    for (const name of ["theme", "palette"]) {
      document.documentElement.dataset[name] = localStorage.getItem(key(name)) ?? "";
    }
  };
  try {
    apply();
    addEventListener("storage", apply);
    addEventListener("click", ({ target }) => {
      const language = /** @type {Element} */ (target).closest("a[hreflang]")?.getAttribute(
        "hreflang",
      );
      try {
        if (language) localStorage.setItem(key("language"), language);
      } catch {
        // Storage is full. The link works all the same.
      }
    });
  } catch {
    // Storage is blocked. The system's theme holds.
  }
}
