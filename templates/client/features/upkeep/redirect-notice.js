// Notices that the host now redirects this page, as it may after the site has moved. The service
// worker answers from its cache and cannot be updated through a redirect, so a returning player
// would otherwise never find out. features/backup/redirect.js then offers to take the games along.

import { loadTextsAndStyles } from "../../platform/loading.js";
import { t } from "../../platform/messages.js";
import { h } from "../../ui/dom.js";
import { showNotice } from "../../ui/notices.js";

export async function showRedirectNotice() {
  if (!navigator.onLine || !await isRedirectedElsewhere()) return;
  await loadTextsAndStyles();
  const offer = h("button", { class: "link", "data-action": "backup" }, t("redirected-offer"));
  showNotice("redirected", { offer });
}

/**
 * A page cannot learn where a redirect to another origin leads. It can only see that a request
 * fails if it may not leave this origin, and that the host does answer it, with a redirect.
 */
async function isRedirectedElsewhere() {
  const followed = await askHost({ mode: "same-origin" });
  if (followed) return followed.ok && pageAt(followed.url) !== pageAt(location.href);
  return (await askHost({ redirect: "manual" }))?.type === "opaqueredirect";
}

/**
 * Asks for this page by HEAD, which the service worker leaves to the host.
 * @param {RequestInit} options
 * @returns {Promise<Response | undefined>} Nothing if the request failed.
 */
const askHost = (options) =>
  fetch(location.pathname, { method: "HEAD", cache: "no-store", ...options }).catch(() =>
    undefined
  );

/**
 * A page's path, without what hosts change by themselves: capitals, `index.html`, the final slash.
 * @param {string} address
 */
const pageAt = (address) =>
  new URL(address).pathname.toLowerCase().replace(/\/(index(\.html)?)?$/, "");
