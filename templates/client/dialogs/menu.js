// The menu. Its contents are in the document, where a site's own templates can change them.

import { t } from "../messages.js";
import { find, findAll } from "../views/dom.js";
import { openDialog } from "./dialog.js";

const contents = [...find("#menu").children];

export function open() {
  const dialog = openDialog(t("menu"), contents);
  // A challenge or an archive day comes along into another language.
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("a[hreflang]", dialog))) {
    if (link.pathname.includes("/play/")) link.hash = location.hash;
  }
}
