// Written into the game page, so that the keys are where the player wants them before they show.

/**
 * Follows the settings `keyboard` and `enter`, which preferences.js copies to the <html> element.
 * @param {Record<string, string[]>} layouts The rows of each layout that suits this list.
 */
export function arrangeKeys(layouts) {
  const settings = document.documentElement;
  const rows = [...document.querySelectorAll(".keyboard > div")];
  const keysIn = (/** @type {Element} */ row) => [...row.querySelectorAll("[data-key]")];
  const nameOf = (/** @type {Element} */ key) => String(key.getAttribute("data-key"));
  const keys = new Map(rows.flatMap(keysIn).map((key) => [nameOf(key), key]));
  const usual = rows.map((row) => keysIn(row).map(nameOf).filter((name) => !/^[EB]/.test(name)));

  function arrange() {
    const { keyboard = "", enter } = settings.dataset;
    const [first, last] = enter === "right" ? ["Backspace", "Enter"] : ["Enter", "Backspace"];
    const layout = Array.isArray(layouts[keyboard]) ? layouts[keyboard] : usual;
    rows.forEach((row, index) => {
      const names = index < rows.length - 1 ? [...layout[index]] : [first, ...layout[index], last];
      if (`${keysIn(row).map(nameOf)}` === `${names}`) return;
      row.replaceChildren(...names.flatMap((name) => keys.get(name) ?? []));
    });
  }

  if (settings.dataset.keyboard || settings.dataset.enter) arrange();
  new MutationObserver(arrange).observe(settings, {
    attributeFilter: ["data-keyboard", "data-enter"],
  });
}
