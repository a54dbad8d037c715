// Tells players whose saves are stored somewhere other than they expect.

import { loadTextsAndStyles } from "../../platform/loading.js";
import { t } from "../../platform/messages.js";
import { h } from "../../ui/dom.js";
import { linkButton, shownNotices, showNotice } from "../../ui/notices.js";

/** @import { CoreApp } from "../../main.js" */

/** The browsers inside these apps have storage of their own. So does an installed app on iOS. */
const IN_APP = /FBA[NV]|FB_IAB|Instagram/;

/** @param {CoreApp} app */
export async function showStorageNotice({ store, prefs }) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches ||
    Reflect.get(navigator, "standalone"); // iOS
  if (isInstalled && !store.keys("game:").length) {
    await loadTextsAndStyles();
    showNotice("no-history", { offer: linkButton("restore") });
  }
  // Only a frame on the game's own site can see its element.
  const isFramed = parent !== self && !frameElement;
  const noticeKey = isFramed ? "in-frame" : IN_APP.test(navigator.userAgent) && "in-app";
  if (!noticeKey || prefs.get(noticeKey) === "seen") return;

  await loadTextsAndStyles();
  const onDismiss = () => prefs.set(noticeKey, "seen");
  // Browsers give a frame no storage, or storage of its own that they may soon clear.
  const link = { href: location.href, target: "_blank", rel: "noopener" };
  const offer = isFramed && h("a", link, t("own-tab"));
  if (isFramed) prefs.set(noticeKey, "shown");
  if (isFramed && !store.isAllSaved()) showNotice("frame-unsaved", { offer });
  else if (!shownNotices().length) showNotice(noticeKey, { offer, onDismiss });
}
