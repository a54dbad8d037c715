// Tells players whose games are kept somewhere else than they expect.

import { loadGroup } from "./late.js";
import { t } from "./messages.js";
import { preferences } from "./storage/preferences.js";
import { showNotice } from "./views/bar.js";
import { find, h } from "./views/dom.js";
import { shownNotice } from "./views/notices.js";

/** @import { Store } from "./storage/store.js" */

/** The browsers inside these apps have storage of their own. So does an installed app on iOS. */
const IN_APP = /FBA[NV]|FB_IAB|Instagram/;

/** @param {Store} store */
export async function showStorageNotice(store) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches ||
    Reflect.get(navigator, "standalone"); // iOS
  if (isInstalled && !store.keys("game:").length) showNotice("no-history", "restore");
  // Only a frame on the game's own site can see its element.
  const isFramed = parent !== self && !frameElement;
  const place = isFramed ? "in-frame" : IN_APP.test(navigator.userAgent) && "in-app";
  if (!place || preferences(store).get(place) === "seen") return;

  await loadGroup("dialogs");
  if (isFramed) explainFrame(store);
  else if (!shownNotice()) showNotice("in-app");
  find("#notice [data-action=dismiss]").addEventListener("click", () => {
    if (shownNotice() === place) preferences(store).set(place, "seen");
  });
}

/**
 * Browsers give such a frame no storage, or storage of its own that they may soon clear.
 * @param {Store} store
 */
function explainFrame(store) {
  preferences(store).set("in-frame", "shown");
  const isSaving = store.isAllSaved();
  if (isSaving && shownNotice()) return;

  showNotice(isSaving ? "in-frame" : "frame-unsaved");
  const link = { href: location.href, target: "_blank", rel: "noopener" };
  find("#notice-text").append(h("a", link, t("own-tab")));
}
