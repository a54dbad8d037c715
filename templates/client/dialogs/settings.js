// Hard mode, the warning, the palette and the theme.

import { t } from "../messages.js";
import { isUnderWay } from "../rules/round.js";
import { preferences } from "../storage/preferences.js";
import { h } from "../views/dom.js";
import { openDialog } from "./dialog.js";

/** @import { App } from "../main.js" */

const THEMES = ["system", "light", "dark"];

/** @param {App} app */
export function open({ game, store }) {
  const prefs = preferences(store);

  /**
   * @param {"theme" | "palette"} name
   * @param {string} value
   */
  function setLook(name, value) {
    prefs.set(name, value);
    document.documentElement.dataset[name] = value;
  }

  const hard = toggle("hard-mode", false, (isOn) => {
    game.setHard(isOn);
    showHardMode();
  });
  function showHardMode() {
    const { round } = game.state();
    const isTooLate = isUnderWay(round) && !round.hard;
    hard.input.checked = isUnderWay(round) ? round.hard : prefs.isOn("hard");
    hard.input.disabled = isTooLate;
    hard.note.textContent = t(isTooLate ? "hard-mode-too-late" : "hard-mode-hint");
  }
  showHardMode();

  const warn = toggle("warn", prefs.isOn("warn"), (isOn) => {
    prefs.setOn("warn", isOn);
  });
  const palette = toggle("palette", prefs.get("palette") === "shapes", (isOn) => {
    setLook("palette", isOn ? "shapes" : "standard");
  });
  const chosen = THEMES.find((theme) => theme === prefs.get("theme")) ?? "system";
  const themes = THEMES.map((theme) => {
    const onchange = () => setLook("theme", theme);
    const radio = h("input", { type: "radio", name: "theme", checked: theme === chosen, onchange });
    return h("label", {}, radio, t(`theme-${theme}`));
  });

  openDialog(
    t("settings"),
    [hard, warn, palette].map(({ row }) => row),
    h("fieldset", {}, h("legend", {}, t("theme")), h("div", { class: "choices" }, themes)),
  );
}

/**
 * @param {string} key
 * @param {boolean} checked
 * @param {(isOn: boolean) => void} onToggle
 */
function toggle(key, checked, onToggle) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    name: key,
    checked,
    "aria-label": t(key),
    "aria-describedby": `${key}-hint`,
    onchange: ({ target }) => onToggle(target.checked),
  });
  const note = h("span", { class: "hint", id: `${key}-hint` }, t(`${key}-hint`));
  return { input, note, row: h("label", { class: "setting" }, h("b", {}, t(key)), note, input) };
}
