// Hard mode, the warning, the palette, the theme and the screen keyboard.

import { config } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { isUnderWay } from "../rules/round.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { App } from "../main.js" */

const THEMES = ["system", "light", "dark"];

/** The keyboard layouts whose names are the same in every language. */
const NAMED_BY_KEYS = ["qwerty", "azerty", "qwertz"];

/** @param {App} app */
export function openSettings({ controller, prefs }) {
  /**
   * @param {"theme" | "palette" | "keyboard" | "enter"} name
   * @param {string} value
   */
  function setLook(name, value) {
    prefs.set(name, value);
    document.documentElement.dataset[name] = value;
  }

  const hard = toggle("hard-mode", false, (isOn) => {
    controller.setHard(isOn);
    showHardMode();
  });
  function showHardMode() {
    const { round } = controller.state();
    const isTooLate = isUnderWay(round) && !round.hard;
    hard.input.checked = isUnderWay(round) && round.hard || prefs.isOn("hard");
    hard.input.disabled = isTooLate;
    const whyLocked = hard.input.checked ? "hard-mode-next-round" : "hard-mode-too-late";
    hard.note.textContent = t("hard-mode-hint") + (isTooLate ? ` ${t(whyLocked)}` : "");
  }
  showHardMode();

  const warn = toggle("warn", prefs.isOn("warn"), (isOn) => {
    prefs.setOn("warn", isOn);
  });
  const palette = toggle("palette", prefs.get("palette") === "shapes", (isOn) => {
    setLook("palette", isOn ? "shapes" : "standard");
  });
  const enter = toggle("enter-right", prefs.get("enter") === "right", (isOn) => {
    setLook("enter", isOn ? "right" : "left");
  });

  /**
   * @param {"theme" | "keyboard"} name
   * @param {string[]} values The first applies until the player chooses.
   */
  function choice(name, values) {
    const chosen = values.find((value) => value === prefs.get(name)) ?? values[0];
    const labels = values.map((value) => {
      const onchange = () => setLook(name, value);
      const radio = h("input", { type: "radio", name, value, checked: value === chosen, onchange });
      const label = NAMED_BY_KEYS.includes(value) ? value.toUpperCase() : t(`${name}-${value}`);
      return h("label", {}, radio, label);
    });
    const legend = h("legend", {}, t(name === "keyboard" ? "keyboard-layout" : name));
    return h("fieldset", {}, legend, h("div", { class: "choices" }, labels));
  }

  const otherLayouts = Object.keys(config.layouts);
  openDialog(
    t("settings"),
    [hard, warn, palette].map(({ row }) => row),
    choice("theme", THEMES),
    otherLayouts.length > 0 && choice("keyboard", ["usual", ...otherLayouts]),
    enter.row,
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
