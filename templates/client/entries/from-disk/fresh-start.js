// Erases the preview's games before the game starts, if the address asks for a screen.

import { config } from "../../platform/config.js";
import { prefixOf } from "../../storage/store.js";

export const wantedScreen = new URLSearchParams(location.search).get("screen");

if (wantedScreen) {
  history.replaceState(null, "", location.pathname);
  for (const area of [localStorage, sessionStorage]) {
    for (const key of Object.keys(area)) {
      if (key.startsWith(prefixOf(config.site))) area.removeItem(key);
    }
  }
}
