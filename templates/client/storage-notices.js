// Tells players whose games are kept somewhere else than they expect.

import { loadGroup } from "./late.js";
import { preferences } from "./storage/preferences.js";
import { showNotice } from "./views/bar.js";
import { shownNotice } from "./views/notices.js";

/** @import { Store } from "./storage/store.js" */

/** The browsers inside these apps have storage of their own. So does an installed app on iOS. */
const IN_APP = /FBA[NV]|FB_IAB|Instagram/;

/** @param {Store} store */
export async function showStorageNotice(store) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches ||
    Reflect.get(navigator, "standalone"); // iOS
  if (isInstalled && !store.keys("game:").length) showNotice("no-history", "restore");
  if (!IN_APP.test(navigator.userAgent) || preferences(store).get("in-app")) return;
  await loadGroup("dialogs");
  if (!shownNotice()) showNotice("in-app");
}
