// Written into the head of every page, so that the theme is right before anything is painted.

/** @param {string} site The site's id. */
export function applyPreferences(site) {
  const key = (/** @type {string} */ name) => `ordspill:${site}:pref:${name}`;
  const page = document.documentElement;
  const apply = () => {
    for (const name of ["theme", "palette", "keyboard", "enter"]) {
      const value = localStorage.getItem(key(name));
      if (value || page.dataset[name]) page.dataset[name] = value ?? "";
    }
  };

  // The browser colours its own bars by the first of these whose `media` holds.
  const frames = [...document.querySelectorAll("meta[name=theme-color]")];
  const queries = frames.map((frame) => String(frame.getAttribute("media")));
  new MutationObserver(() =>
    frames.forEach((frame, index) => {
      const { theme } = page.dataset;
      const chosen = queries[index].includes(`${theme}`) ? "all" : "not all";
      frame.setAttribute("media", theme === "light" || theme === "dark" ? chosen : queries[index]);
    })
  ).observe(page, { attributeFilter: ["data-theme"] });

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
