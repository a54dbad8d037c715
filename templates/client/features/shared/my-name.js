// The player's name and id, by which others tell whose results they have been sent.

import { oneLine } from "../../rules/link-code.js";
import { fitName } from "../../rules/name.js";
import { h } from "../../ui/dom.js";

/** @import { Preferences } from "../../storage/preferences.js" */

/**
 * The player's id, which is made up when it is first needed.
 * @param {Preferences} prefs
 */
export function playersId(prefs) {
  const known = prefs.get("friend-id");
  if (known) return known;
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  const id = number.toString(36).padStart(4, "0").slice(-4);
  prefs.set("friend-id", id);
  return id;
}

/**
 * A field that saves the name as it is typed.
 * @param {Preferences} prefs
 */
export function nameInput(prefs) {
  const field = h("input", { "data-my-name": true, dir: "auto", autocomplete: "nickname" });
  field.value = prefs.get("name") ?? "";
  field.addEventListener("input", () => {
    const name = fitName(field.value);
    if (name !== oneLine(field.value)) field.value = name;
    playersId(prefs);
    prefs.set("name", name);
  });
  // Outside a dialog, the game would take these keys for a guess.
  field.addEventListener("keydown", (event) => event.stopPropagation());
  return field;
}
